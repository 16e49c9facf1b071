import { centreOf, moveBox } from '@shared/geometry/box';
import { subtract } from '@shared/geometry/point';
import { layoutFrom } from '@shared/formats/layout/layout-source';
import { layoutChecksum } from '@shared/layout/checksum';
import { unpackEdit } from '@shared/layout/packed-edit';
import type { Clock, PackedFrame, View } from '@shared/inspect/frame';
import { packShapes } from '@shared/inspect/packed-shapes';
import type {
  SimulationParams,
  SimulationReplies,
  SimulationRequest,
} from '@shared/ipc/simulation-requests';
import { effectOnRun } from '@shared/formats/run/saved-run';
import { planTraffic } from '../analysis/traffic/add-traffic';
import type { Timeline } from '../sim/timeline/timeline';
import { debuggerHandlers, timelineOf } from './debugger-handlers';
import { OpenedDecisions } from './opened-decisions';
import { Playback } from './playback';
import { Session } from './session';
import { statisticsHandlers } from './statistics-handlers';

type Handlers = {
  readonly [Name in SimulationRequest]: (params: SimulationParams[Name]) => SimulationReplies[Name];
};

/** Answers the window's requests. It knows nothing of threads, so tests can drive it directly. */
export class SimulationHost {
  private readonly session = new Session();
  readonly playback = new Playback(
    () => this.session.playable,
    () => this.now(),
  );
  private readonly decisions = new OpenedDecisions();

  constructor(private readonly now: () => number) {}

  answer<Name extends SimulationRequest>(
    name: Name,
    params: SimulationParams[Name],
  ): SimulationReplies[Name] {
    return this.handlers[name](params);
  }

  private readonly handlers: Handlers = {
    ...debuggerHandlers(this.session, this.playback, this.decisions),
    ...statisticsHandlers(this.session, () => this.now()),
    load: ({ layout }) => {
      this.session.load(layoutFrom(layout));
      return this.paused();
    },
    edit: ({ number, edit: packed }) => {
      const edit = unpackEdit(this.session.layout, packed);
      this.session.edit(number, edit);
      if (effectOnRun(edit) !== 'none') this.playback.cancelJob();
      return this.playback.clock();
    },
    checksum: ({ round }) => layoutChecksum(this.session.layout, round),
    reset: () => {
      this.session.restart();
      return this.paused();
    },
    play: ({ playing }) => {
      this.playback.setPlaying(playing);
      return this.playback.clock();
    },
    speed: ({ speed }) => {
      this.playback.setSpeed(speed);
      return this.playback.clock();
    },
    step: ({ ticks }) => this.goTo(Math.max(0, this.session.timeline.tick + ticks)),
    seek: ({ tick }) => this.goTo(tick),
    frame: ({ follows, ...view }) => this.frame(follows ? this.centredOnSubject(view) : view),
    decision: ({ question, secondRun, ...ref }) =>
      this.decisions.open(timelineOf(this.session, secondRun).explain(ref, question)),
    probe: (probe) => this.decisions.open(this.session.timeline.world.probe(probe)),
    steps: ({ handle, from, count }) => this.decisions.page(handle, from, count),
    traffic: ({ request, outside }) => planTraffic(this.session.layout, request, { outside }),
  };

  private paused(): Clock {
    this.playback.setPlaying(false);
    return this.playback.clock();
  }

  private goTo(tick: number): Clock {
    this.playback.goTo(tick);
    return this.playback.clock();
  }

  /**
   * Centred here, since at high speed the subject has left the requested view by the time it is
   * drawn.
   */
  private centredOnSubject(view: View): View {
    const found = view.subject && this.session.timeline.world.inspect(view.subject);
    if (found?.surface !== view.surface) return view;
    return { ...view, box: moveBox(view.box, subtract(found.at, centreOf(view.box))) };
  }

  private frame(view: View): PackedFrame {
    const { timeline, comparison } = this.session;
    const secondRun = comparison && this.frameOf(comparison.b, view);
    return { ...this.frameOf(timeline, view), secondRun };
  }

  private frameOf({ world, edits }: Timeline, view: View): PackedFrame {
    const last = edits.at(-1);
    return {
      clock: this.playback.clock(),
      sprites: world.sprites(view),
      shapes: packShapes(world.shapes(view)),
      inspection: view.subject && world.inspect(view.subject),
      totals: world.totals(view.surface),
      lastEdit: last ? { tick: last.tick, label: last.edit.label } : null,
    };
  }
}
