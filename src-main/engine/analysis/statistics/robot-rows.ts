// The tables of roboports and requests, and the roboports as bottlenecks.
import { groupBy, maxBy, sumOf } from '@shared/base/collections';
import { counted, percent } from '@shared/base/figures';
import { entityName } from '@shared/editing/entity-names';
import {
  UNMET_REASONS,
  type BottleneckRow,
  type QueueChart,
  type RequestRow,
  type RoboportRow,
  type UnmetReason,
} from '@shared/inspect/statistics';
import type { Entity } from '@shared/layout/records';
import type { RobotWorld } from '../../sim/robots/robot-world';
import { packedSums } from '../../sim/statistics/tally';
import { locateEntity, ratio, type ReportContext } from './report-context';

const CHARTED_ROBOPORTS = 4;
const MAX_CHART_POINTS = 120;

function nameOf(entity: Entity): string {
  return entityName(entity) ?? 'Player';
}

/** Worst first. One that has been removed is listed if robots waited at it. */
export function roboportRows(context: ReportContext, { topology }: RobotWorld): RoboportRow[] {
  const { tally, from, to } = context;
  const samples = tally.sum('padSamples', 0);
  const rows = topology.roboports.flatMap(({ entity, settings, exists }) => {
    const { id } = entity;
    const wait = tally.figure('chargeWait', id);
    if (!wait && (!exists || settings.pads.length === 0)) return [];
    return {
      key: String(id),
      id,
      name: nameOf(entity),
      waitTicks: wait?.sum ?? 0,
      meanQueue: ratio(wait?.sum ?? 0, to - from),
      longestQueue: wait?.peak ?? 0,
      busyShare: Math.min(1, ratio(tally.sum('padsTaken', id), samples * settings.pads.length)),
      exampleTick: wait?.peakTick ?? null,
      ...locateEntity(context, entity),
    };
  });
  return rows.sort((a, b) => b.waitTicks - a.waitTicks || b.busyShare - a.busyShare || a.id - b.id);
}

export function chargerBottlenecks(roboports: readonly RoboportRow[]): BottleneckRow[] {
  const total = sumOf(roboports, ({ waitTicks }) => waitTicks);
  return roboports
    .filter(({ waitTicks }) => waitTicks > 0)
    .map(({ id, name, waitTicks, longestQueue, busyShare, exampleTick, position, place }) => ({
      key: `chargers ${id}`,
      system: 'robots',
      kind: 'chargers',
      waitTicks,
      share: waitTicks / total,
      longestQueue,
      cause: `Too few chargers at ${name.toLowerCase()}: up to ${counted(longestQueue, 'robot')} queue to charge, and its pads are in use ${percent(busyShare)} of the time.`,
      advice: 'Add a roboport beside it, or use one of higher quality.',
      exampleTick,
      position,
      place,
    }));
}

export function queueChart(
  { periods, tally }: ReportContext,
  roboports: readonly RoboportRow[],
): QueueChart | null {
  const worst = roboports.slice(0, CHARTED_ROBOPORTS).filter(({ waitTicks }) => waitTicks > 0);
  if (worst.length === 0) return null;
  const series = worst.map(({ id }) => tally.index.find('chargeWait', id));
  const perPoint = Math.ceil(periods.length / MAX_CHART_POINTS);
  const groups = groupBy(periods, (_, index) => Math.floor(index / perPoint));
  const points = [...groups.values()].map((group) => {
    const { to } = group[group.length - 1];
    const sums = group.map(({ packed }) => packedSums(packed, series));
    const queues = series.map((_, line) => sumOf(sums, (sum) => sum[line]) / (to - group[0].from));
    return { to, queues };
  });
  return {
    ticks: points.map(({ to }) => to),
    lines: worst.map(({ name }, line) => ({
      name,
      queue: points.map(({ queues }) => queues[line]),
    })),
  };
}

/** Those that went unmet, longest first. */
export function requestRows(context: ReportContext): RequestRow[] {
  const { tally, from, to } = context;
  const samples = tally.sum('requestSamples', 0);
  const figures = (Object.keys(UNMET_REASONS) as UnmetReason[]).flatMap((reason) =>
    tally.figures(reason).map((figure) => ({ reason, ...figure })),
  );
  const byRequest = groupBy(figures, ({ id, label }) => `${id} ${label}`);
  const rows = [...byRequest].flatMap(([key, ofRequest]) => {
    const { id, label, reason, peakTick } = maxBy(ofRequest, ({ sum }) => sum);
    const entity = context.entity(id);
    if (!entity) return [];
    const unmetShare = sumOf(ofRequest, ({ sum }) => sum) / samples;
    return {
      key,
      id,
      name: nameOf(entity),
      item: label,
      unmetTicks: Math.round(unmetShare * (to - from)),
      unmetShare,
      mostMissing: Math.max(...ofRequest.map(({ peak }) => peak)),
      reason,
      exampleTick: peakTick,
      ...locateEntity(context, entity),
    };
  });
  const isServed = ({ reason }: RequestRow): number => Number(reason === 'on-the-way');
  return rows.sort(
    (a, b) =>
      b.unmetTicks - a.unmetTicks ||
      isServed(a) - isServed(b) ||
      b.mostMissing - a.mostMissing ||
      a.id - b.id,
  );
}
