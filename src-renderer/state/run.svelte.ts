import { tick as domUpdated, untrack } from 'svelte';
import { clamp } from '@shared/base/clamp';
import { whole } from '@shared/base/figures';
import { plainLabel } from '@shared/base/rich-text';
import { sameSubject, type Subject } from '@shared/inspect/events';
import {
  unpackFrame,
  type Clock,
  type Frame,
  type Inspection,
  type View,
} from '@shared/inspect/frame';
import type { PauseReason } from '@shared/inspect/timeline';
import { Emitter } from './emitter';
import type { Ipc } from './ipc';
import { latestOnly } from './latest-only';
import type { Selection } from './selection.svelte';
import type { Toasts } from './toasts.svelte';

export type Speed = Clock['speed'];

export const SPEEDS: readonly Speed[] = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16, 64, 'max'];

export function speedLabel(speed: Speed): string {
  if (speed === 'max') return 'Max';
  return speed < 1 ? `1/${1 / speed}×` : `${speed}×`;
}

/** The speed that is `notches` faster, or slower if negative, clamped to the list. */
export function shiftSpeed(speed: Speed, notches: number): Speed {
  const index = SPEEDS.indexOf(speed) + notches;
  return SPEEDS[clamp(index, 0, SPEEDS.length - 1)];
}

/** The canvas's part of a view. The subject comes from the selection. */
export type CanvasView = Omit<View, 'subject'>;

const AT_START: Clock = {
  tick: 0,
  lastTick: 0,
  playing: false,
  speed: 1,
  ticksPerSecond: 0,
  found: null,
};

/** How often figures update during play. Text layout costs a third of a frame. */
const READOUT_MS = 125;

/** Konva draws in an animation frame that it asked for earlier, so this one comes after it. */
async function drawn(): Promise<void> {
  await domUpdated();
  await new Promise(requestAnimationFrame);
}

/**
 * The window's client of the simulation: its clock, its latest frame, and the playback controls.
 */
export class Run {
  frame = $state.raw<Frame | null>(null);
  clock = $state.raw(AT_START);
  /** Why the simulation's worker is gone, while it is. */
  workerError = $state<string | null>(null);
  /** The camera keeps the selected subject in the middle. */
  follows = $state(false);
  /**
   * Emitted once for each hit or difference that pauses the run, and for a search that finds none.
   */
  readonly found = new Emitter<PauseReason>();
  /** Emitted when the run restarts, which discards its past events. */
  readonly restarted = new Emitter();
  /** Emitted when a frame has arrived. */
  readonly frameReceived = new Emitter<Frame>();

  #frameSubject = $state.raw<Subject | null>(null);
  #readoutPeriod = $state(0);
  readonly #isPlaying = $derived(this.clock.playing);
  #view: CanvasView | undefined;
  /** Counts restarts, so that a frame of the run before is not shown. */
  #generation = 0;
  #pendingControls = 0;
  /** The target of a seek that the worker has not answered yet. */
  #requestedTick: number | undefined;
  #lastFinding: number | undefined;
  readonly #fetchFrames = latestOnly<void>(() => this.#fetchFrame());
  readonly #seek = latestOnly((tick: number) => this.control(this.ipc.request('seek', { tick })));

  constructor(
    private readonly ipc: Ipc,
    private readonly toasts: Toasts,
    private readonly selection: Selection,
  ) {}

  /** The selected subject as it is now. Null until a frame has come for it. */
  get inspection(): Inspection | null {
    const isCurrent = sameSubject(this.#frameSubject, this.selection.subject);
    return (isCurrent && this.frame?.inspection) || null;
  }

  /** A warning for a picture of this tick, if the layout has edits that the run gets only later. */
  laterEditsWarning(tick: number): string | undefined {
    const edit = this.frame?.lastEdit;
    if (!edit || edit.tick <= tick) return undefined;
    const when = `tick ${whole(edit.tick)}`;
    return `The map shows edits before the run has them. The last, “${plainLabel(edit.label)}”, holds from ${when}.`;
  }

  /** For a `$derived` figure. During play, all of them update together, every `READOUT_MS`. */
  throttled<Value>(read: () => Value): Value {
    if (!this.#isPlaying) return read();
    void this.#readoutPeriod;
    return untrack(read);
  }

  /** The canvas calls this whenever what it looks at changes. The view must not be a proxy. */
  setView(view: CanvasView): void {
    this.#view = view;
    this.refresh();
  }

  /** Requests a frame, once the one in flight has been drawn. */
  refresh(): void {
    // Deferred, so that a calling effect does not depend on the state that the fetch reads.
    queueMicrotask(() => void this.toasts.attempt(() => this.#fetchFrames()));
  }

  play(playing: boolean): Promise<void> {
    return this.control(this.ipc.request('play', { playing }), { playing });
  }

  setSpeed(speed: Speed): Promise<void> {
    return this.control(this.ipc.request('speed', { speed }), { speed });
  }

  step(ticks: number): Promise<void> {
    return this.control(this.ipc.request('step', { ticks }));
  }

  /** Where a seek that is under way will pause. Meanwhile the clock says that it is playing. */
  get seekTarget(): number | undefined {
    return this.#requestedTick ?? this.clock.goal;
  }

  async seek(tick: number): Promise<void> {
    this.#requestedTick = tick;
    await this.#seek(tick);
    this.#requestedTick = undefined;
  }

  /** Seeks no further than the last tick that the run has reached. */
  seekWithin(tick: number): Promise<void> {
    return this.seek(clamp(tick, 0, this.clock.lastTick));
  }

  async reset(): Promise<void> {
    await this.control(this.ipc.request('reset', {}));
    this.handleRestart();
  }

  /** Call it when another layout has been opened. */
  clear(): void {
    this.frame = null;
    this.clock = AT_START;
    this.handleRestart();
  }

  /** Call it when the worker has started the run again from tick 0. */
  handleRestart(): void {
    this.#generation++;
    this.workerError = null;
    this.restarted.emit();
    this.refresh();
  }

  /**
   * Takes the reply to a request that changes the clock. `expected` is applied optimistically, so
   * that a second key press builds on the first.
   */
  control(reply: Promise<Clock>, expected: Partial<Clock> = {}): Promise<void> {
    this.clock = { ...this.clock, ...expected };
    this.#pendingControls++;
    return this.toasts.attempt(async () => {
      this.#takeClock(await reply.finally(() => this.#pendingControls--));
      this.refresh();
    });
  }

  #takeClock(clock: Clock): void {
    const { playing, speed } = this.#pendingControls > 0 ? this.clock : clock;
    this.clock = { ...clock, playing, speed };
    this.#readoutPeriod = Math.floor(performance.now() / READOUT_MS);
    const isNew = clock.found?.number !== this.#lastFinding;
    this.#lastFinding = clock.found?.number;
    if (clock.found && isNew) this.found.emit(clock.found.finding);
  }

  async #fetchFrame(): Promise<void> {
    if (!this.#view || this.workerError !== null) return;
    const generation = this.#generation;
    const { subject } = this.selection;
    const packed = await this.ipc.request('frame', {
      ...this.#view,
      subject,
      follows: this.follows,
    });
    if (generation !== this.#generation) return;
    const frame = unpackFrame(packed);
    this.frame = frame;
    this.#frameSubject = subject;
    this.#takeClock(frame.clock);
    this.frameReceived.emit(frame);
    await drawn();
    if (this.clock.playing) this.refresh();
  }
}
