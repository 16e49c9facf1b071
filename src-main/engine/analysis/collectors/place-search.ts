// Chooses places against the catch model: lazy greedy for a start, then ruin and recreate, and
// at last hill climbing. A place is an index into the candidates, in order from north to south.

import FlatQueue from 'flatqueue';
import { maxBy } from '@shared/base/collections';
import type { OnProgress } from '@shared/base/progress';
import { distance, type Point } from '@shared/geometry/point';
import { Random } from '../../sim/random';
import { densePacking } from './candidates';
import type { CatchModel } from './catch-model';

/** Of each stage, in crossings looked at: a few seconds. */
const WORK_BUDGET = 70_000_000;
/** It stops after this many rounds for each collector without a gain. */
const PATIENCE = 60;
const MAX_RUINED = 4;
/** Most rounds rebuild within this many tiles, and this share of them anywhere. */
const NEIGHBOURHOOD = 20;
const FAR_SHARE = 0.25;
/** Jumps end this many tiles apart, and keep this share of what the place catches now. */
const JUMPS = { most: 4, spacing: 4, leastShare: 0.6 };

export class PlaceSearch {
  private readonly random = Random.seeded(1);
  private readonly all: readonly number[];
  /** What each place catches alone. Beside others it catches no more, or hardly. */
  private readonly alone: readonly number[];

  constructor(
    private readonly model: CatchModel,
    private readonly positions: readonly Point[],
    private readonly conflicts: readonly (readonly number[])[],
  ) {
    this.all = [...positions.keys()];
    const { taken } = this.evaluate([]);
    this.alone = this.all.map((place) => model.gainOf(place, taken));
  }

  /** Those further north choose first, as chunks come from there. */
  evaluate(places: readonly number[]): { value: number; taken: Uint8Array } {
    const taken = new Uint8Array(this.model.chunks);
    const inOrder = places.toSorted((a, b) => a - b);
    const value = inOrder.reduce((sum, place) => sum + this.model.take(place, taken).length, 0);
    return { value, taken };
  }

  /** `count` may not exceed the dense packing. */
  best(count: number, onProgress: OnProgress): number[] {
    const starts = [this.all, densePacking(this.conflicts)]
      .map((pool) => this.extend([], pool, count).places)
      .filter(({ length }) => length === count)
      .map((places) => ({ places, value: this.evaluate(places).value }));
    let best = maxBy(starts, ({ value }) => value);
    const firstWork = this.model.work;
    for (let idle = 0, spent = 0; idle < PATIENCE * (count + 2) && spent < 1; idle++) {
      if (best.value === this.model.ceiling) break;
      const places = this.rebuilt(best.places);
      const value = places.length === count ? this.evaluate(places).value : -1;
      if (value > best.value) idle = 0;
      if (value >= best.value) best = { places, value };
      spent = (this.model.work - firstWork) / WORK_BUDGET;
      if (idle % 50 === 0) onProgress(Math.min(1, spent));
    }
    return best.places;
  }

  /** Moves one place at a time, for as long as any such move gains. */
  climb(start: readonly number[], onProgress: OnProgress): number[] {
    const { model } = this;
    const firstWork = model.work;
    let best = { places: [...start], value: this.evaluate(start).value };
    for (let turn = 0, idle = 0; idle < start.length; turn = (turn + 1) % start.length, idle++) {
      const spent = (model.work - firstWork) / WORK_BUDGET;
      if (spent >= 1 || best.value === model.ceiling) break;
      onProgress(spent);
      for (const place of this.replacementsFor(best.places, turn)) {
        const places = best.places.with(turn, place);
        const { value } = this.evaluate(places);
        if (value <= best.value) continue;
        best = { places, value };
        idle = -1;
      }
    }
    return best.places;
  }

  /** The best few places, well apart, that one of the chosen could jump to. */
  jumpsFor(chosen: readonly number[], index: number): number[] {
    const { model, positions, conflicts } = this;
    const kept = chosen.toSpliced(index, 1);
    const { taken } = this.evaluate(kept);
    const blocked = new Set(kept.flatMap((place) => conflicts[place]));
    const least = JUMPS.leastShare * model.gainOf(chosen[index], taken);
    const offers = this.all
      .filter((place) => !blocked.has(place) && this.alone[place] > least)
      .map((place) => ({ place, gain: model.gainOf(place, taken) }))
      .filter(({ gain }) => gain > least)
      .sort((a, b) => b.gain - a.gain);
    const picked = [chosen[index]];
    for (const { place } of offers) {
      const gaps = picked.map((other) => distance(positions[other], positions[place]));
      if (picked.length <= JUMPS.most && Math.min(...gaps) >= JUMPS.spacing) picked.push(place);
    }
    return picked.slice(1);
  }

  /**
   * The places by their use, and then up to `more` others, with what each adds. Where a further one
   * fits only if the others close up, there is a gain but no place.
   */
  ranked(chosen: readonly number[], more: number): { places: number[]; gains: number[] } {
    const { places, gains } = this.extend([], chosen, chosen.length);
    const further = this.extend(places, this.all, chosen.length + more);
    gains.push(...further.gains);
    const packing = densePacking(this.conflicts);
    let { value } = this.evaluate(further.places);
    while (gains.length < Math.min(chosen.length + more, packing.length)) {
      const closedUp = this.evaluate(this.extend([], packing, gains.length + 1).places).value;
      gains.push(Math.max(0, closedUp - value));
      value = Math.max(value, closedUp);
    }
    return { places: further.places, gains };
  }

  /** Adds the best free place of the pool, until there are `count` or none is free. */
  private extend(
    kept: readonly number[],
    pool: readonly number[],
    count: number,
  ): { places: number[]; gains: number[] } {
    const { model, conflicts } = this;
    const { taken } = this.evaluate(kept);
    const blocked = new Set(kept.flatMap((place) => conflicts[place]));
    const byBound = new FlatQueue<number>();
    for (const place of pool) byBound.push(place, -this.alone[place]);
    const [places, gains]: number[][] = [[...kept], []];
    while (places.length < count && byBound.length > 0) {
      const place = byBound.pop()!;
      if (blocked.has(place)) continue;
      const gain = model.gainOf(place, taken);
      if (gain < -(byBound.peekValue() ?? 0)) {
        byBound.push(place, -gain);
        continue;
      }
      model.take(place, taken);
      conflicts[place].forEach((other) => blocked.add(other));
      places.push(place);
      gains.push(gain);
    }
    return { places, gains };
  }

  /** Where one of the places could slide to, and the best free place anywhere. */
  private replacementsFor(places: readonly number[], index: number): number[] {
    const { conflicts } = this;
    const kept = places.toSpliced(index, 1);
    const blocked = new Set([places[index], ...kept.flatMap((place) => conflicts[place])]);
    const anywhere = this.extend(kept, this.all, places.length).places.slice(kept.length);
    return [...new Set([...conflicts[places[index]], ...anywhere])].filter(
      (place) => !blocked.has(place),
    );
  }

  /** Removes a few neighbours, puts one back at random or not at all, and adds the rest greedily. */
  private rebuilt(places: readonly number[]): number[] {
    const { random, positions, conflicts, all } = this;
    const centre = positions[random.pick(places)];
    const distanceOf = (place: number): number => distance(centre, positions[place]);
    const kept = places
      .toSorted((a, b) => distanceOf(a) - distanceOf(b))
      .slice(1 + random.below(MAX_RUINED));
    const near = all.filter((place) => distanceOf(place) <= NEIGHBOURHOOD);
    const forced = random.pick(near);
    if (random.next() < 0.5 && !conflicts[forced].some((place) => kept.includes(place)))
      kept.push(forced);
    return this.extend(kept, random.next() < FAR_SHARE ? all : near, places.length).places;
  }
}
