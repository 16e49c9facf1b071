// The tables of trains and stops, and the heat map.
import { groupBy, maxBy, sumOf } from '@shared/base/collections';
import { toTenth } from '@shared/base/figures';
import { NONE } from '@shared/base/none';
import {
  MIN_HEAT,
  TRAIN_ACTIVITY_NAMES,
  type Heat,
  type StatisticsRow,
  type StopRow,
  type TrainRow,
} from '@shared/inspect/statistics';
import { segmentOfRail } from '@shared/track/navigate';
import { segmentLinesOf } from '@shared/track/segment-lines';
import { readSchedule } from '@shared/trains/schedule';
import { ACTIVITY_OF } from '../../sim/statistics/train-meter';
import type { Railway } from '../../sim/trains/railway';
import type { Train } from '../../sim/trains/train';
import { STATUS_TEXT } from '../../sim/trains/view/inspect';
import { destinationOf } from '../../sim/trains/view/train-names';
import { locate, locateEntity, perMinute, ratio, type ReportContext } from './report-context';

export function locateTrain(
  context: ReportContext,
  railway: Railway,
  train: Train,
): Pick<StatisticsRow, 'position' | 'place'> {
  const { x, y } = railway.nosePoint(train);
  return locate(
    context,
    { x: toTenth(x), y: toTenth(y), surface: train.spec.surface },
    { kind: 'train', id: train.id },
  );
}

export function trainRows(context: ReportContext, railway: Railway): TrainRow[] {
  const { tally } = context;
  return railway.trains.map((train) => {
    const { id, state, spec } = train;
    const ticks = Object.fromEntries(
      TRAIN_ACTIVITY_NAMES.map((activity) => [activity, tally.sum(activity, id)]),
    ) as TrainRow['ticks'];
    const arrivals = tally.figure('trainArrivals', id);
    const onTheWay = ticks.driving + ticks.signals + ticks.outside;
    return {
      key: String(id),
      id,
      group: (spec.consist.schedule && readSchedule(spec.consist.schedule).group) || '',
      state: train.isDeadlocked ? 'Deadlocked' : STATUS_TEXT[state.status],
      activity: ACTIVITY_OF[state.status],
      destination: destinationOf(train) ?? null,
      arrivals: arrivals?.sum ?? 0,
      tripTicks: arrivals ? onTheWay / arrivals.sum : null,
      ticks,
      exampleTick: (tally.figure('trainHeldUp', id) ?? arrivals)?.peakTick ?? null,
      ...locateTrain(context, railway, train),
    };
  });
}

/** The longest time without an arrival, within the span, and the tick at which it ended. */
function longestGap({ tally, from, to }: ReportContext, stop: number): [number, number] {
  const arrivals = tally.figure('stopArrivals', stop);
  if (!arrivals) return [to - from, to];
  const { firstTick, lastTick, peak, peakTick } = arrivals;
  const gaps: [number, number][] = [
    [firstTick - from, firstTick],
    [peak, peakTick],
    [to - lastTick, to],
  ];
  return maxBy(gaps, ([ticks]) => ticks);
}

/** Loose stops are left out, since no train can use them. */
export function stopRows(context: ReportContext, railway: Railway): StopRow[] {
  const { tally, from, to } = context;
  const samples = tally.sum('trainSamples', 0);
  const loaded = groupBy(tally.figures('stopLoaded'), ({ id }) => id);
  const attached = railway.stations.allStops().filter(({ node }) => node !== NONE);
  return attached.map(({ id, entity, settings, claimants, limit }) => {
    const arrivals = tally.sum('stopArrivals', id);
    const items = sumOf(loaded.get(id) ?? [], ({ sum }) => Math.abs(sum));
    const [longestGapTicks, gapEnd] = longestGap(context, id);
    return {
      key: String(id),
      id,
      name: settings.name,
      trains: claimants.length,
      limit: limit === Infinity ? null : limit,
      arrivals,
      arrivalsPerMinute: perMinute(arrivals, context),
      itemsPerMinute: perMinute(items, context),
      busyShare: Math.min(1, ratio(tally.sum('stopBusy', id), to - from)),
      starvedShare: ratio(tally.sum('stopStarved', id), samples),
      fullShare: ratio(tally.sum('stopFull', id), samples),
      longestGapTicks,
      exampleTick: to > from ? gapEnd : null,
      ...locateEntity(context, entity),
    };
  });
}

export function heatOf({ tally }: ReportContext, { graph, network }: Railway): Heat[] {
  const counts = new Map<number, number>();
  for (const { id, sum } of tally.figures('heat')) {
    const rail = graph.rails.get(id);
    const segment = rail ? segmentOfRail(network, rail) : NONE;
    if (rail) counts.set(segment, (counts.get(segment) ?? 0) + sum);
  }
  const samples = tally.sum('trainSamples', 0);
  return [...counts].flatMap(([segment, count]) => {
    const share = Math.min(1, ratio(count, samples));
    return share < MIN_HEAT ? [] : { points: segmentLinesOf(network).pointsOf(segment), share };
  });
}
