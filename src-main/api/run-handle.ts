import { z } from 'zod';
import { InputError } from '@shared/base/input-error';
import { serializeRun } from '@shared/formats/run/run-file';
import type { RunScript, SavedRun } from '@shared/formats/run/saved-run';
import { noteSchema, type SavedView } from '@shared/formats/run/saved-view';
import type { Caveat } from '@shared/inspect/caveats';
import {
  EVENT_KIND_NAMES,
  isExplained,
  subjectSchema,
  type EventRef,
  type SimEvent,
} from '@shared/inspect/events';
import type { Totals } from '@shared/inspect/frame';
import { tickSchema } from '@shared/inspect/schemas';
import { blueprintPosition, type Layout } from '@shared/layout/layout';
import { Timeline } from '../engine';
import { Call, optionsSchema } from './arguments';
import { listedCaveats } from './caveats';
import { explainEvent, lastDecisionOf } from './decisions';
import type * as api from './types';

interface RunSource extends RunScript {
  /** The saved run that this is, unchanged: the replay is checked against it. */
  readonly saved?: SavedRun;
}

interface Subscription {
  readonly kind: string;
  readonly listener: (event: api.RunEvent) => void;
}

/** The zoom at which a saved run shows its event. */
const EVENT_PIXELS_PER_TILE = 8;

const kindSchema = z.enum(EVENT_KIND_NAMES);
const eventSchema = z.object({ tick: tickSchema, index: z.int().min(0) });
const saveOptionsSchema = optionsSchema({ note: noteSchema, event: eventSchema });

/** A train at a stop is at 89, and not at 89.00000000000001. */
function withoutNoise(coordinate: number): number {
  return Math.round(coordinate * 1e6) / 1e6;
}

function describeEvent(layout: Layout, event: SimEvent): api.RunEvent {
  const { tick, index, kind, subject, surface, name } = event;
  const [x, y] = blueprintPosition(layout.surfaces.get(surface), event);
  const position: api.Position = [withoutNoise(x), withoutNoise(y)];
  const named = name === undefined ? {} : kind === 'arrival' ? { stop: name } : { name };
  return { tick, index, kind, subject: subject && { ...subject }, position, ...named };
}

function viewOfEvent({ surface, x, y, subject, kind, tick, index }: SimEvent): SavedView {
  return {
    surface,
    camera: { centre: { x, y }, pixelsPerTile: EVENT_PIXELS_PER_TILE },
    ...(subject && { selection: { subject } }),
    ...(isExplained(kind) && { decision: { event: { tick, index } } }),
  };
}

/** A run, as scripts and the command line use it. Its own members are private at run time too. */
export class RunHandle implements api.Run {
  readonly #source: RunSource;
  readonly #timeline: Timeline;
  readonly #subscriptions = new Set<Subscription>();
  readonly #caveatsOfLayout: () => readonly Caveat[];
  #isNotifying = false;

  /** `caveatsOfLayout` is called only if they are asked for: it goes over the whole layout. */
  constructor(source: RunSource, caveatsOfLayout: () => readonly Caveat[] = () => []) {
    this.#source = source;
    this.#timeline = new Timeline(source.layout, { edits: source.edits, saved: source.saved });
    this.#caveatsOfLayout = caveatsOfLayout;
  }

  get tick(): number {
    return this.#timeline.tick;
  }

  hash(): string {
    return this.#timeline.world.hash();
  }

  totals(): Totals {
    return structuredClone(this.#timeline.world.totals());
  }

  caveats(): api.Caveat[] {
    return listedCaveats([...this.#timeline.caveats(), ...this.#caveatsOfLayout()]);
  }

  step(ticks = 1): void {
    new Call('step').argument('ticks', ticks, tickSchema);
    this.#advance(ticks);
  }

  until(kind: api.EventKind, ticks: number): api.RunEvent | null {
    const call = new Call('until');
    call.argument('kind', kind, kindSchema);
    return this.#advance(call.argument('ticks', ticks, tickSchema), kind);
  }

  seek(tick: number): void {
    new Call('seek').argument('tick', tick, tickSchema);
    this.#refuseInListener();
    this.#timeline.seek(tick);
  }

  on(kind: api.EventKind | '*', listener: (event: api.RunEvent) => void): () => void {
    const call = new Call('on');
    if (kind !== '*') call.argument('kind', kind, kindSchema);
    if (typeof listener !== 'function') call.refuse('listener', 'expected a function');
    const subscription = { kind, listener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  explain(target: api.RunEvent | api.Subject): api.Decision {
    const call = new Call('explain');
    if (typeof target !== 'object' || target === null) {
      call.refuse('target', "expected an event, or a subject such as { kind: 'train', id: 7 }");
    }
    const ref =
      'tick' in target
        ? call.argument('target', target, eventSchema)
        : call.argument('target', target, subjectSchema);
    return call.blame('target', () =>
      explainEvent(this.#timeline, 'tick' in ref ? ref : lastDecisionOf(this.#timeline, ref)),
    );
  }

  save(options?: api.SaveOptions): string {
    const call = new Call('save');
    const { layout, edits, saved } = this.#source;
    const { note = saved?.note, event } = call.argument('options', options, saveOptionsSchema);
    const logged = event && this.#loggedEvent(event);
    if (event && !logged) call.refuse('options.event', 'this run has had no such event');
    const { tick } = this;
    const view = logged ? viewOfEvent(logged) : saved?.tick === tick ? saved.view : undefined;
    const bookmarks = saved?.bookmarks ?? [];
    return serializeRun({ layout, edits, tick, hash: this.hash(), bookmarks, note, view });
  }

  #loggedEvent(ref: EventRef): SimEvent | undefined {
    const timeline = this.#timeline;
    // A long run evicts its oldest events.
    if (!timeline.events.find(ref)) timeline.replayEvents({ from: ref.tick, to: ref.tick });
    return timeline.events.find(ref);
  }

  #advance(ticks: number, untilKind?: string): api.RunEvent | null {
    this.#refuseInListener();
    const timeline = this.#timeline;
    const events: SimEvent[] = [];
    const keepIfWanted = (event: SimEvent): void => {
      if (this.#subscriptions.size > 0 || event.kind === untilKind) events.push(event);
    };
    for (let left = ticks; left > 0; left--) {
      timeline.step(keepIfWanted);
      if (events.length === 0) continue;
      const described = events
        .splice(0)
        .map((event) => describeEvent(timeline.world.layout, event));
      this.#notify(described);
      const found = described.find(({ kind }) => kind === untilKind);
      if (found) return found;
    }
    return null;
  }

  /** Between ticks, so that a listener sees a whole state, and its error leaves the run sound. */
  #notify(events: readonly api.RunEvent[]): void {
    this.#isNotifying = true;
    try {
      for (const event of events) {
        for (const { kind, listener } of [...this.#subscriptions]) {
          if (kind === '*' || kind === event.kind) listener(event);
        }
      }
    } finally {
      this.#isNotifying = false;
    }
  }

  #refuseInListener(): void {
    if (this.#isNotifying) throw new InputError('A listener may not step or seek its own run.');
  }
}
