import { contains, grow, unionOf, type Box } from '../geometry/box';
import type { Entity, EntityId } from '../layout/records';
import type { EndIndex } from './rail-tables';
import type { Passage } from './signal-spots';

/** A passage that a signal fits, and the first end on each side of it, or `NONE`. */
export interface SignalJoint {
  readonly signal: Entity;
  readonly passage: Passage;
  readonly before: EndIndex;
  readonly after: EndIndex;
}

export interface SeatedSignal {
  readonly signal: Entity;
  /** None if it is loose, two beside a legacy diagonal. */
  readonly joints: readonly SignalJoint[];
}

/** In tiles: no signal stands further from its joint. */
const SIGNAL_REACH = 3;

/** Remembers the joints that each signal fits, until a rail near it changes. */
export class SignalJoints {
  private readonly known = new Map<EntityId, SeatedSignal>();
  private changed: Box | undefined;

  forgetSignal(id: EntityId): void {
    this.known.delete(id);
  }

  forgetAround(rail: Box): void {
    if (this.known.size > 0) this.changed = this.changed ? unionOf(this.changed, rail) : rail;
  }

  /** In id order. `jointsOf` is asked about those that are not remembered. */
  seat(signals: Iterable<Entity>, jointsOf: (signal: Entity) => SignalJoint[]): SeatedSignal[] {
    const changed = this.changed && grow(this.changed, SIGNAL_REACH);
    this.changed = undefined;
    const all = Array.from(signals, (signal) => {
      const known = this.known.get(signal.id);
      if (known && !(changed && contains(changed, signal.x, signal.y))) return known;
      const seated = { signal, joints: jointsOf(signal) };
      this.known.set(signal.id, seated);
      return seated;
    });
    return all.sort((a, b) => a.signal.id - b.signal.id);
  }
}
