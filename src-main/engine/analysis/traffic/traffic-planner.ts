import { minBy } from '@shared/base/collections';
import type { PlannedCar } from '@shared/trains/new-train';
import type { Placement } from '@shared/trains/placement';
import { Random } from '../../sim/random';
import { capacityOf, FIT, fitOf, type Destination } from './destinations';
import { FreeTrack } from './free-track';
import { OUTSIDE, Routability } from './routability';
import { Shuttles } from './shuttles';
import type { Survey } from './survey';

export interface PlannedTrain {
  /** Its schedule. A train with no placement starts outside, and goes there after these. */
  readonly stops: readonly Destination[];
  readonly placement?: Placement;
  /** It starts at the last of its stops. */
  readonly isParked?: boolean;
}

function lineBetween(stops: readonly Destination[], isInside: boolean): string {
  return JSON.stringify([stops.map(({ name }) => name).sort(), isInside]);
}

/** A key that is the same for all trains that serve the same stops in the same way. */
export function lineOf({ stops, placement }: PlannedTrain): string {
  return lineBetween(stops, placement !== undefined);
}

/** Finds schedules and starting places for new trains of one consist. */
export class TrafficPlanner {
  private readonly routability: Routability;
  private readonly random: Random;
  private readonly track: FreeTrack;
  private readonly shuttles: Shuttles;
  private readonly destinations: readonly Destination[];
  private readonly trainsAt = new Map<Destination, number>();
  private readonly trainsOnLine = new Map<string, number>();
  private readonly matches = new Map<Destination, Destination[]>();

  /** `caps` holds the most trains that a line may get. */
  constructor(
    private readonly survey: Survey,
    destinations: readonly Destination[],
    cars: readonly PlannedCar[],
    seed: number,
    private readonly caps: ReadonlyMap<string, number> = new Map(),
  ) {
    this.random = Random.seeded(seed, survey.trains.length);
    this.routability = new Routability(survey, cars);
    this.track = new FreeTrack(survey, this.random);
    this.shuttles = new Shuttles(survey, destinations);
    this.destinations = this.random.shuffled(destinations);
  }

  /** Spreads trains over the destinations. The worst pairing is used only if there is no other. */
  plan(count: number): PlannedTrain[] {
    const trains: PlannedTrain[] = [];
    for (const worstFit of [FIT.otherGoods, FIT.sameRole]) {
      if (trains.length > 0) break;
      const open = new Set(this.destinations);
      while (trains.length < count && open.size > 0) {
        const least = minBy([...open], (destination) => this.load(destination));
        const train = this.serve(least, worstFit);
        if (train) trains.push(train);
        else open.delete(least);
      }
    }
    return trains;
  }

  canShuttle(a: Destination, b: Destination): boolean {
    return a.berths.some(({ node }) => this.routability.canServe(node, [b, a]));
  }

  /** Whether a train can come in, visit these in order, and leave. */
  canVisit(stops: readonly Destination[]): boolean {
    const isOn = this.survey.rules['trains.outside'];
    return isOn && this.routability.canServe(OUTSIDE, [...stops, OUTSIDE]);
  }

  /** A train between two destinations, if their limits and the track have room for one more. */
  shuttle(a: Destination, b: Destination): PlannedTrain | undefined {
    const { shuttles } = this;
    if (!shuttles.hasRoom(a.name, b.name) || this.isCapped([a, b], true)) return undefined;
    const train = this.parked(a, b) ?? this.parked(b, a) ?? this.onLine(a, b) ?? this.onLine(b, a);
    if (train) shuttles.book(a.name, b.name);
    return train && this.count(train);
  }

  /** A train from outside. It waits there for room, so any number of them fit. */
  visitor(stops: readonly Destination[]): PlannedTrain | undefined {
    return this.canVisit(stops) && !this.isCapped(stops, false) ? this.count({ stops }) : undefined;
  }

  private serve(stop: Destination, worstFit: number): PlannedTrain | undefined {
    const matches = this.byLoad(this.matchesOf(stop));
    for (const match of matches) {
      const train = this.canShuttle(stop, match)
        ? this.shuttle(stop, match)
        : this.visitor(inLoadingOrder(stop, match));
      if (train) return train;
    }
    const visitor = this.visitor([stop]);
    if (visitor || matches.length > 0) return visitor;

    const fit = (other: Destination): number => this.fitOf(stop, other);
    const others = this.destinations.filter((other) => other !== stop && fit(other) <= worstFit);
    for (const other of this.byLoad(others).sort((a, b) => fit(a) - fit(b))) {
      const isFree = this.shuttles.hasRoom(stop.name, other.name) && this.canShuttle(stop, other);
      const train = isFree && this.matchesOf(other).length === 0 && this.shuttle(stop, other);
      if (train) return train;
    }
    return undefined;
  }

  /** A train between two stops of one platform hardly moves, so that is the last resort too. */
  private fitOf(a: Destination, b: Destination): number {
    return this.shuttles.sharePlatform(a.name, b.name) ? FIT.sameRole : fitOf(a, b);
  }

  /** The destinations that take what this one gives, or the reverse, and that a train can link. */
  private matchesOf(stop: Destination): Destination[] {
    const matches =
      this.matches.get(stop) ??
      this.destinations.filter(
        (other) =>
          other !== stop &&
          this.fitOf(stop, other) === FIT.sameGoods &&
          (this.canShuttle(stop, other) || this.canVisit(inLoadingOrder(stop, other))),
      );
    this.matches.set(stop, matches);
    return matches;
  }

  private parked(home: Destination, other: Destination): PlannedTrain | undefined {
    const { routability, track } = this;
    if (!track.hasSlot(home.name, capacityOf(home))) return undefined;
    const nodes = home.berths
      .map(({ node }) => node)
      .filter((node) => routability.canServe(node, [other, home]));
    const placement = track.takeBerth(routability, nodes);
    if (placement) track.claim(home.name);
    return placement && { stops: [other, home], placement, isParked: true };
  }

  /** It needs a slot at its first stop, or it would block the line. */
  private onLine(first: Destination, second: Destination): PlannedTrain | undefined {
    const { routability, track } = this;
    if (!track.hasSlot(first.name, capacityOf(first))) return undefined;
    const stops = [first, second];
    const placement = track.takeLine(routability, first, (node) =>
      routability.canServe(node, stops),
    );
    if (placement) track.claim(first.name);
    return placement && { stops, placement };
  }

  private isCapped(stops: readonly Destination[], isInside: boolean): boolean {
    const line = lineBetween(stops, isInside);
    return (this.trainsOnLine.get(line) ?? 0) >= (this.caps.get(line) ?? Infinity);
  }

  private count(train: PlannedTrain): PlannedTrain {
    const { trainsAt, trainsOnLine } = this;
    for (const stop of train.stops) trainsAt.set(stop, (trainsAt.get(stop) ?? 0) + 1);
    trainsOnLine.set(lineOf(train), (trainsOnLine.get(lineOf(train)) ?? 0) + 1);
    return train;
  }

  /** Planned trains for each of its stops. */
  private load(stop: Destination): number {
    return (this.trainsAt.get(stop) ?? 0) / stop.berths.length;
  }

  /** Least used first, with ties in random order. */
  private byLoad(stops: readonly Destination[]): Destination[] {
    return this.random.shuffled(stops).sort((a, b) => this.load(a) - this.load(b));
  }
}

function inLoadingOrder(a: Destination, b: Destination): Destination[] {
  return a.role === 'unload' || b.role === 'load' ? [b, a] : [a, b];
}
