// The heads of the trains' queues, each with its cause and its remedy in words.
import { groupBy, minBy, sumOf } from '@shared/base/collections';
import { percent, seconds, toTenth, whole } from '@shared/base/figures';
import { NONE } from '@shared/base/none';
import { entityName, subjectName } from '@shared/editing/entity-names';
import { boundsOf, centreOf } from '@shared/geometry/box';
import { distance, lerp, type Point } from '@shared/geometry/point';
import { nearestFraction } from '@shared/geometry/polyline';
import { dotAt, type Shape } from '@shared/inspect/shapes';
import {
  WAIT_CAUSES,
  type BottleneckRow,
  type StatisticsRow,
  type WaitCause,
} from '@shared/inspect/statistics';
import type { Entity } from '@shared/layout/records';
import { blocksAtSignal } from '@shared/track/navigate';
import { segmentLinesOf } from '@shared/track/segment-lines';
import { blockTableOf, type BlockFacts } from '../../sim/statistics/block-facts';
import type { Railway } from '../../sim/trains/railway';
import { withLongBlocksJoined } from './long-blocks';
import { locate, locateEntity, ratio, type ReportContext } from './report-context';
import { locateTrain } from './train-rows';

type Words = Pick<BottleneckRow, 'cause' | 'advice'>;

/** Above this share of the time, a stop could serve few more trains. */
const BUSY_SHARE = 0.75;
/** From this share of a stop's queue on, keeping it off the line matters most. */
const BYSTANDER_SHARE = 0.4;
const STALLED_SHARE = 0.5;
/** A switch with a signal at each end. */
const COMPACT_MERGE_TILES = 35;

const BLOCK_CAUSES: readonly WaitCause[] = [
  'junction',
  'merge',
  'single-track',
  'long-chain',
  'long-block',
  'headway',
  'short-block',
];

class Wording {
  private readonly loaded;

  constructor(
    private readonly context: ReportContext,
    private readonly railway: Railway,
  ) {
    this.loaded = groupBy(context.tally.figures('stopLoaded'), ({ id }) => id);
  }

  of(cause: WaitCause, entity: Entity, block: BlockFacts | undefined, waitTicks: number): Words {
    const name = entityName(entity)?.trim() ?? 'a train';
    switch (cause) {
      case 'stop-time':
        return this.stopTime(entity, name, waitTicks);
      case 'stop-limit':
        return this.stopLimit(entity, name);
      case 'closed-stop':
        return {
          cause: `Closed stop ${name}: it is disabled, or its limit is 0.`,
          advice: 'If a circuit closes it for lack of demand, these trains are only spare.',
        };
      case 'closed-signal':
        return {
          cause: `${name} is closed: a circuit or a forced value holds it red.`,
          advice: 'Open it for more of the time, or give the trains a way round.',
        };
      case 'stranded-train':
        return {
          cause: `${subjectName({ kind: 'train', id: entity.id })} goes nowhere: it has no path, no schedule, or is in manual mode.`,
          advice: 'Select it to see why. Send it on, or take it off the track.',
        };
      case 'deadlock':
        return {
          cause: `Deadlock at ${name}: trains wait for each other in a ring.`,
          advice: 'Use chain signals before crossings, and keep fewer trains than places at stops.',
        };
      default:
        return blockWords(cause, name.toLowerCase(), block);
    }
  }

  private shareOfSpan(ticks: number): number {
    return Math.min(1, ratio(ticks, this.context.to - this.context.from));
  }

  private stopTime({ id }: Entity, name: string, waitTicks: number): Words {
    const { tally } = this.context;
    const moved = this.loaded.get(id)?.filter(({ sum }) => sum !== 0) ?? [];
    const work = sumOf(moved, ({ sum }) => sum) > 0 ? 'Loading time' : 'Unloading time';
    const stay = tally.sum('stopStay', id);
    const each = seconds(stay / Math.max(1, tally.sum('stopArrivals', id)));
    const busy = percent(this.shareOfSpan(tally.sum('stopBusy', id)));
    const cause = `${moved.length > 0 ? work : 'Time'} at stop ${name}: a train stays ${each}, and it is in use ${busy} of the time.`;
    const bystanders = ratio(tally.sum('bystanders', id), waitTicks);
    const stalled = Math.min(1, ratio(tally.sum('stopStalled', id), stay));
    const second = 'or add a second stop of this name.';
    let advice = `Shorten the wait there, ${second}`;
    if (moved.length > 0) advice = `Add inserters or use faster ones, ${second}`;
    if (moved.length > 0 && stalled >= STALLED_SHARE) {
      advice = `No cargo moves in ${percent(stalled)} of the stay. Feed or empty its chests faster, or wait less.`;
    }
    if (bystanders >= BYSTANDER_SHARE) {
      advice += ` ${percent(bystanders)} of its queue is bound elsewhere: a siding or a stacker would let those pass.`;
    }
    return { cause, advice };
  }

  /** A train waits for any stop of the name, so the row stands for them all. */
  private stopLimit({ id }: Entity, name: string): Words {
    const { tally } = this.context;
    const stops = this.railway.stations.stop(id)?.station.stops ?? [];
    const open = stops.filter(({ node, enabled, limit }) => node !== NONE && enabled && limit > 0);
    const counted = open.length > 0 ? open : [{ id }];
    const busy = this.shareOfSpan(
      sumOf(counted, (stop) => tally.sum('stopBusy', stop.id)) / counted.length,
    );
    const limit = sumOf(open, (stop) => stop.limit);
    const title = limit > 0 && limit < Infinity ? `Train limit of ${whole(limit)}` : 'Train limit';
    const where = open.length > 1 ? `the ${open.length} stops` : 'stop';
    return {
      cause: `${title} at ${where} ${name}: trains wait for room, while a train stands there ${percent(busy)} of the time.`,
      advice:
        busy < BUSY_SHARE
          ? 'Raise the limit, so that the next train is already on its way. Give it room to wait.'
          : 'A higher limit would gain little. Shorten the wait there, or add a stop of this name.',
    };
  }
}

/** `block` is undefined if an edit has removed its signal. */
function blockWords(cause: WaitCause, signal: string, block: BlockFacts | undefined): Words {
  const size = block ? `one block of ${whole(block.length)} tiles` : 'one block';
  const lines = block && block.entries > 1 ? `${block.entries} lines` : 'Several lines';
  switch (cause) {
    case 'junction':
      return {
        cause: `Junction behind ${signal}: ${lines.toLowerCase()} share ${size}, one train at a time.`,
        advice:
          block && block.entries <= 2
            ? 'Move its signals closer to the crossing, or lift one line onto elevated rails.'
            : 'Divide it with chain signals, so that routes that do not cross run together.',
      };
    case 'merge':
      return {
        cause: `Merge behind ${signal}: ${lines.toLowerCase()} join in ${size}.`,
        advice:
          block && block.length > COMPACT_MERGE_TILES
            ? 'Put signals right before and after each switch, and divide the line beyond with more.'
            : 'Its block is short already. Give one flow its own track, or let trains accelerate faster.',
      };
    case 'single-track':
      return {
        cause: `Single track behind ${signal}: both directions share ${size}.`,
        advice: 'Lay a second track, or a passing loop in its middle.',
      };
    case 'long-chain':
      return {
        cause: `Long run of chain signals up to ${signal}: trains reserve the block behind it from far away.`,
        advice:
          'Make the chain signals on the way to it rail signals, wherever a whole train fits behind one.',
      };
    case 'long-block':
      return {
        cause: `Long block behind ${signal}: the next train waits until ${size} is clear.`,
        advice: "Divide it with rail signals, about a train's length apart.",
      };
    case 'short-block':
      return {
        cause: `Short block behind ${signal}: a train that halts in ${size} bars the line behind it.`,
        advice: 'Move the next signal on, so that a whole train fits.',
      };
    default:
      return {
        cause: `Dense traffic behind ${signal}: trains follow too closely to clear ${size}.`,
        advice: 'Closer signals, better fuel or more locomotives clear it sooner.',
      };
  }
}

function blockBehind({ network }: Railway, signal: Entity): BlockFacts | undefined {
  const [, block] = blocksAtSignal(network, signal.id);
  const facts = block === NONE ? undefined : blockTableOf(network).of(block);
  return facts?.segments.length ? facts : undefined;
}

function edgesOf(line: readonly number[]): [Point, Point][] {
  const pointAt = (index: number): Point => ({ x: line[2 * index], y: line[2 * index + 1] });
  return Array.from({ length: line.length / 2 - 1 }, (_, edge) => [
    pointAt(edge),
    pointAt(edge + 1),
  ]);
}

/** At the point of its track that is nearest to its middle. */
function locateBlock(
  context: ReportContext,
  { network }: Railway,
  signal: Entity,
  { segments }: BlockFacts,
): Pick<StatisticsRow, 'position' | 'place'> {
  const lines = segments.map((segment) => segmentLinesOf(network).pointsOf(segment));
  const edges = lines.flatMap(edgesOf);
  const middle = centreOf(boundsOf(edges.flat()));
  const at = minBy(
    edges.map(([from, to]) => lerp(from, to, nearestFraction(middle, from, to))),
    (point) => distance(point, middle),
  );
  const shapes = lines.map((points): Shape => ({ kind: 'line', role: 'current', points }));
  const target = { kind: 'entities', ids: [signal.id] } as const;
  return locate(context, { x: toTenth(at.x), y: toTenth(at.y), surface: signal.surface }, target, [
    ...shapes,
    dotAt(signal, 'current'),
  ]);
}

export function trainBottlenecks(context: ReportContext, railway: Railway): BottleneckRow[] {
  const wording = new Wording(context, railway);
  const heads = WAIT_CAUSES.flatMap((kind) =>
    context.tally.figures(kind).map((figure) => ({ kind, ...figure })),
  );
  const total = sumOf(heads, ({ sum }) => sum);
  const blamed = heads.flatMap(({ kind, id, sum, peak, peakTick }) => {
    const entity = context.entity(id);
    if (!entity) return [];
    const block = BLOCK_CAUSES.includes(kind) ? blockBehind(railway, entity) : undefined;
    const train = kind === 'stranded-train' && railway.trains.find((other) => other.id === id);
    const location = block
      ? locateBlock(context, railway, entity, block)
      : train
        ? locateTrain(context, railway, train)
        : locateEntity(context, entity);
    const row = {
      key: `${kind} ${id}`,
      system: 'trains' as const,
      kind,
      waitTicks: sum,
      share: sum / total,
      longestQueue: peak,
      ...wording.of(kind, entity, block, sum),
      exampleTick: peakTick,
      ...location,
    };
    return { row, block };
  });
  return withLongBlocksJoined(railway, blamed);
}
