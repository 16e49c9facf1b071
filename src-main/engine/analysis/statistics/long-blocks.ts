// Joins the queues at a railway's long blocks into one bottleneck. A queue forms at the first long
// block of a line, so dividing that one alone moves it to the next and gains nothing.
import { groupBy, maxBy, sumOf } from '@shared/base/collections';
import { counted, whole } from '@shared/base/figures';
import { NONE } from '@shared/base/none';
import { CHAIN_SIGNAL } from '@shared/game/entity-kinds';
import type { BottleneckRow } from '@shared/inspect/statistics';
import { blocksAtSignal, directedRailsOfNodes } from '@shared/track/navigate';
import { railIdOf } from '@shared/track/rail-graph';
import type { RailNetwork } from '@shared/track/rail-network';
import { blockTableOf, type BlockFacts } from '../../sim/statistics/block-facts';
import type { Railway } from '../../sim/trains/railway';

/** A row, and the block that it blames, if any. */
export interface BlamedRow {
  readonly row: BottleneckRow;
  readonly block: BlockFacts | undefined;
}

/** A block is worth dividing if it is longer than this many of the longest train. */
const DIVISIBLE_TRAINS = 2;
/** Fewer are better told one by one. */
const MIN_JOINED_BLOCKS = 3;
/** The causes that more signals cure. */
const JOINED_KINDS: readonly BottleneckRow['kind'][] = ['merge', 'long-block', 'headway'];

/**
 * The blocks that chain signals keep clear on the way to a stop. With rail signals in them, a train
 * would wait there for its stop, and bar the way to the others.
 */
function approachesToStops(network: RailNetwork): Set<number> {
  const table = blockTableOf(network);
  const signals = [...network.signalJoint.keys()].flatMap((id) => {
    const [from, to] = blocksAtSignal(network, id);
    const isChain = network.graph.signals.get(id)?.name === CHAIN_SIGNAL;
    return from === NONE || to === NONE ? [] : { from, to, isChain };
  });
  const chainsInto = groupBy(
    signals.filter(({ isChain }) => isChain),
    ({ to }) => to,
  );
  const beforeStops = signals.filter(({ to }) => table.of(to).stops.length > 0);
  const found = new Set(beforeStops.map(({ from }) => from));
  for (const block of found) for (const { from } of chainsInto.get(block) ?? []) found.add(from);
  return new Set([...found].filter((block) => chainsInto.has(block)));
}

function divisibleBlocks(network: RailNetwork, trainTiles: number): BlockFacts[] {
  const table = blockTableOf(network);
  const approaches = approachesToStops(network);
  return Array.from({ length: network.blockCount }, (_, block) => table.of(block)).filter(
    ({ length, stops, kind }, block) =>
      length > DIVISIBLE_TRAINS * trainTiles &&
      stops.length === 0 &&
      kind !== 'single-track' &&
      !approaches.has(block),
  );
}

export function withLongBlocksJoined(
  { network, trains }: Railway,
  blamed: readonly BlamedRow[],
): BottleneckRow[] {
  const rows = blamed.map(({ row }) => row);
  const curable = blamed.filter(({ row }) => JOINED_KINDS.includes(row.kind));
  if (trains.length === 0 || curable.length === 0) return rows;
  const { length, consist } = maxBy(trains, ({ spec }) => spec.length).spec;
  // Those with no queue count too: it may only be the blocks before them that keep them free.
  const long = new Set(divisibleBlocks(network, length));
  const joined = curable.filter(({ block }) => block && long.has(block));
  if (joined.length === 0 || long.size < MIN_JOINED_BLOCKS) return rows;

  const parts = joined.map(({ row }) => row);
  const nodes = [...long].flatMap(({ segments }) => segments.map((segment) => 2 * segment));
  const { row: worst, block } = maxBy(joined, ({ row }) => row.waitTicks);
  const row: BottleneckRow = {
    ...worst,
    key: 'few-signals',
    kind: 'few-signals',
    waitTicks: sumOf(parts, ({ waitTicks }) => waitTicks),
    share: sumOf(parts, ({ share }) => share),
    longestQueue: maxBy(parts, ({ longestQueue }) => longestQueue).longestQueue,
    cause:
      `Too few signals: ${counted(long.size, 'block')} would hold two trains or more. Trains queue ` +
      `most at one of ${whole(block!.length)} tiles.`,
    advice: 'Divide them all with automatic signals, or the queue only moves to the next.',
    consist: `1-${consist.cars.length - 1}`,
    place: {
      ...worst.place,
      target: { kind: 'entities', ids: directedRailsOfNodes(network, nodes).map(railIdOf) },
      shapes: parts.flatMap(({ place }) => place.shapes),
    },
  };
  const replaced = new Set(parts);
  return [row, ...rows.filter((other) => !replaced.has(other))];
}
