// What the simulation sends to the window for each frame.
import { z } from 'zod';
import type { Point } from '../geometry/point';
import type { EntityId, SurfaceId } from '../layout/records';
import type { CircuitSprites } from './circuits';
import { subjectSchema, type EventRef, type Subject } from './events';
import type { LiveSchedule } from './live-schedule';
import { LIVE_OVERLAY_NAMES } from './overlays';
import { unpackShapes, type PackedShapes } from './packed-shapes';
import type { PlatformSprites, PlatformTotals } from './platforms';
import type { RobotSprites, RobotTotals } from './robots';
import { boxSchema } from './schemas';
import type { Shape } from './shapes';
import type { StoreSprites } from './stores';
import type { PauseReason } from './timeline';
import type { TrainSprites } from './train-sprites';

/** The viewport and the selection that a frame is made for. */
export const viewSchema = z.strictObject({
  surface: z.int(),
  box: boxSchema,
  pixelsPerTile: z.number().positive(),
  overlays: z.array(z.enum(LIVE_OVERLAY_NAMES)),
  subject: subjectSchema.nullable(),
});
export type View = z.infer<typeof viewSchema>;

/** The moving things in view. Each system fills its own key. */
export interface Sprites {
  trains?: TrainSprites;
  wagons?: StoreSprites;
  stores?: StoreSprites;
  robots?: RobotSprites;
  platforms?: PlatformSprites;
  circuits?: CircuitSprites;
}

/** What a link selects. */
export type LinkTarget = Subject | { readonly kind: 'entities'; readonly ids: readonly EntityId[] };

/** A part of a text, and the thing that it names. */
export interface Link {
  readonly text: string;
  readonly target: LinkTarget;
  /** Rich text to show in its place, where the text spells out a name's icons. */
  readonly label?: string;
}

export interface Fact {
  readonly label: string;
  readonly value: string;
  /** The value is assumed, because it depends on a belt, machine or circuit. */
  readonly standIn?: boolean;
  /** Highlighted on the canvas while the row is hovered. */
  readonly shapes?: readonly Shape[];
  /** Clicking the row seeks to this tick. */
  readonly tick?: number;
  /** The stops and the like that `value` names. A numbered name is a link without an entry here. */
  readonly links?: readonly Link[];
}

/** What one system knows of an entity, as it is now. */
export interface EntityState {
  /** A heading. The system to which the entity belongs leaves it out, and is listed first. */
  readonly title?: string;
  /** The answer in one line, such as why a signal is red. */
  readonly status?: string;
  readonly tone?: 'good' | 'info' | 'caution' | 'problem';
  readonly facts: readonly Fact[];
}

/** The totals that count subjects in trouble, and that lead to them. */
export const TROUBLES = ['deadlocked', 'circling', 'noPath'] as const;
export type Trouble = (typeof TROUBLES)[number];

/** The selected subject, as it is now. */
export interface Inspection {
  readonly title: string;
  readonly status: string;
  readonly surface: SurfaceId;
  readonly at: Point;
  readonly facts: readonly Fact[];
  readonly lastDecision: EventRef | null;
  /** Of a train. */
  readonly schedule?: LiveSchedule;
}

interface TrainTotals {
  count: number;
  arrivals: number;
  arrived: number;
  distance: number;
  noPath: number;
  deadlocked: number;
  circling: number;
  outside: number;
  collisions: number;
  outOfFuel: number;
  /** All that has been taken out of wagons, by name: `iron-plate@rare`. */
  unloaded: Record<string, number>;
}

/** The totals that `tickyard run` prints. Each system fills its own key. */
export interface Totals {
  trains: TrainTotals;
  robots: RobotTotals;
  platforms: PlatformTotals;
}

export interface Clock {
  readonly tick: number;
  /** The furthest tick that this run has reached. */
  readonly lastTick: number;
  readonly playing: boolean;
  /** A multiple of real time, or `max` for as fast as possible. */
  readonly speed: number | 'max';
  /** Measured over the last second of play. */
  readonly ticksPerSecond: number;
  /** The target tick of a seek that is still in progress. */
  readonly goal?: number;
  /** Set from an automatic pause until the clock next moves. `number` is unique to each pause. */
  readonly found: { readonly number: number; readonly finding: PauseReason } | null;
}

export interface Frame {
  readonly clock: Clock;
  readonly sprites: Sprites;
  readonly shapes: readonly Shape[];
  readonly inspection: Inspection | null;
  /** Lists only the collectors of the surface in view. */
  readonly totals: Totals;
  /** The run's last live edit. Before its tick, the layout is ahead of the run. */
  readonly lastEdit: { readonly tick: number; readonly label: string } | null;
  /** The second run, while two are compared. */
  readonly secondRun?: Frame;
}

/** A frame as it is sent over IPC. */
export interface PackedFrame extends Omit<Frame, 'shapes' | 'secondRun'> {
  readonly shapes: PackedShapes;
  readonly secondRun?: PackedFrame;
}

export function unpackFrame({ shapes, secondRun, ...rest }: PackedFrame): Frame {
  return { ...rest, shapes: unpackShapes(shapes), secondRun: secondRun && unpackFrame(secondRun) };
}

/** A train, robot or collector arm under the pointer. */
export interface Mover {
  readonly subject: Subject;
  /** The part that is pointed at, such as one car. A robot or an arm has none. */
  readonly entity?: EntityId;
  readonly parts: readonly EntityId[];
}
