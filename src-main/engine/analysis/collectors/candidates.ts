// The places that the search tries, and which of them exclude each other.

import { minBy } from '@shared/base/collections';
import { boxAround, contains, grow, overlaps } from '@shared/geometry/box';
import { CellIndex } from '@shared/geometry/cell-index';
import { headingVector } from '@shared/geometry/heading';
import { add, distance, turnQuarters, type Point } from '@shared/geometry/point';
import type { Collector } from '@shared/platforms/collector';
import type { CollectorPlace } from '@shared/platforms/proposal';

/** With more legal places than this, those along straight edges are thinned out. */
const MAX_CANDIDATES = 600;
const COLLECTOR_SIZE = 3;
const CELL_SIZE = 8;

/** Keeps the ends of every straight run of places, and between them those on a grid. */
export function thinnedOut(
  places: readonly CollectorPlace[],
  count: number,
): readonly CollectorPlace[] {
  if (places.length <= MAX_CANDIDATES) return places;
  const wanted = Math.max(MAX_CANDIDATES, 2 * count);
  const stride = COLLECTOR_SIZE * Math.ceil(places.length / wanted / COLLECTOR_SIZE);
  const keyOf = ({ x, y }: Point, direction: number): string => `${x} ${y} ${direction}`;
  const keys = new Set(places.map((place) => keyOf(place, place.direction)));
  return places.filter((place) => {
    const sides = [1, -1].map((quarters) => turnQuarters(headingVector(place.direction), quarters));
    const isEnd = sides.some((side) => !keys.has(keyOf(add(place, side), place.direction)));
    return isEnd || Math.floor(sides[0].x === 0 ? place.y : place.x) % stride === 0;
  });
}

/** The `most` places that lie nearest to any of the centres, in the order that they had. */
export function nearestTo(
  centres: readonly Point[],
  places: readonly CollectorPlace[],
  most: number,
): CollectorPlace[] {
  const gaps = places.map((place) => Math.min(...centres.map((at) => distance(at, place))));
  const nearest = [...places.keys()].sort((a, b) => gaps[a] - gaps[b]).slice(0, most);
  return nearest.sort((a, b) => a - b).map((index) => places[index]);
}

function blocks({ footprint }: Collector, other: Collector): boolean {
  return (
    overlaps(grow(footprint, -0.1), other.footprint) ||
    contains(footprint, other.mouth.x, other.mouth.y)
  );
}

/** For each collector, those that it overlaps or shuts in, or that shut it in. It is one of them. */
export function conflictsOf(collectors: readonly Collector[]): number[][] {
  const grid = new CellIndex<number>(CELL_SIZE);
  collectors.forEach(({ base }, index) => grid.add(index, boxAround(base, COLLECTOR_SIZE + 1)));
  return collectors.map((collector) =>
    grid
      .at(collector.base)
      .filter(
        (index) => blocks(collector, collectors[index]) || blocks(collectors[index], collector),
      ),
  );
}

/** Nearly as many places as fit together. Taking the least contested first is exact along a line. */
export function densePacking(conflicts: readonly (readonly number[])[]): number[] {
  const free = new Set(conflicts.keys());
  const rivals = conflicts.map(({ length }) => length);
  const packed: number[] = [];
  while (free.size > 0) {
    const best = minBy([...free], (place) => rivals[place]);
    packed.push(best);
    for (const gone of conflicts[best].filter((index) => free.delete(index))) {
      for (const other of conflicts[gone]) rivals[other]--;
    }
  }
  return packed;
}
