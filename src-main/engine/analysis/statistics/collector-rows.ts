// The table of collectors, with a reason in words for what each one catches.
import { maxBy, sumOf } from '@shared/base/collections';
import { VERDICT_NAMES, type Verdict } from '@shared/inspect/platforms';
import { dotAt, type Shape } from '@shared/inspect/shapes';
import type { CollectorRow, CrossingOutcome } from '@shared/inspect/statistics';
import { CHUNK_KINDS } from '@shared/layout/stand-ins/platforms';
import type { Collector } from '@shared/platforms/collector';
import type { Platform } from '../../sim/platforms/platform';
import { crossingLabel } from '../../sim/statistics/collector-meter';
import type { Figure } from '../../sim/statistics/tally';
import { locate, perMinute, ratio, type ReportContext } from './report-context';

type Loss = Exclude<CrossingOutcome, 'caught' | 'never-in-range' | 'hit-hull'>;

const LOSS_REASONS: Readonly<Record<Loss, string>> = {
  'taken-ahead': 'Collectors further ahead catch its chunks first',
  taken: 'Its neighbours catch the chunks in its area',
  filtered: 'Its filter lets chunks pass',
  unreachable: 'The hull is in the way of its arms',
  'too-late': 'Chunks pass too fast for its arms',
  full: 'Its output is full',
  'arms-busy': 'Its arms cannot keep up',
};
const LOSSES = Object.keys(LOSS_REASONS) as Loss[];

/** Shadowed: it is offered less than this part of what the best-placed collector is, for its width. */
const SHADOWED_FRACTION = 0.3;
/** With fewer chunks at the best-placed collector, such a difference may be chance. */
const MIN_CHUNKS_COMPARED = 10;
const GOOD_CATCH_SHARE = 0.8;

function withoutZeros<Key extends string>(
  keys: readonly Key[],
  countOf: (key: Key) => number,
): Partial<Record<Key, number>> {
  const entries = keys.map((key) => [key, countOf(key)] as const).filter(([, count]) => count > 0);
  return Object.fromEntries(entries) as Partial<Record<Key, number>>;
}

class Crossings {
  /** The chunks whose lines reach its area before they meet the hull. */
  readonly offered: number;

  constructor(
    private readonly context: ReportContext,
    readonly collector: Collector,
  ) {
    this.offered = this.count('caught') + sumOf(LOSSES, (loss) => this.count(loss));
  }

  get offeredPerTile(): number {
    const { minX, maxX } = this.collector.area;
    return this.offered / (maxX - minX);
  }

  get worstLoss(): Loss {
    return maxBy(LOSSES, (loss) => this.count(loss));
  }

  count(outcome: CrossingOutcome): number {
    return sumOf(this.figures(outcome), ({ sum }) => sum);
  }

  firstTick(outcome: CrossingOutcome): number | undefined {
    const ticks = this.figures(outcome).map(({ firstTick }) => firstTick);
    return ticks.length > 0 ? Math.min(...ticks) : undefined;
  }

  private figures(outcome: CrossingOutcome): Figure[] {
    const { id } = this.collector;
    return CHUNK_KINDS.flatMap(
      (kind) => this.context.tally.figure('crossings', id, crossingLabel(outcome, kind)) ?? [],
    );
  }
}

function reasonFor(own: Crossings, best: Crossings): string {
  const isFew = own.offeredPerTile < SHADOWED_FRACTION * best.offeredPerTile;
  if (isFew && best.offered >= MIN_CHUNKS_COMPARED) return 'Shadowed by the hull';
  if (own.offered === 0) return 'No chunk has come its way';
  if (own.count('caught') >= GOOD_CATCH_SHARE * own.offered)
    return 'Catches most that comes its way';
  return LOSS_REASONS[own.worstLoss];
}

export function collectorRows(context: ReportContext, platform: Platform): CollectorRow[] {
  const { tally } = context;
  const surface = platform.ship.surface.id;
  const all = [...platform.collectorStates.values()].map(
    ({ collector }) => new Crossings(context, collector),
  );
  const [best] = all.toSorted((a, b) => b.offeredPerTile - a.offeredPerTile);
  return all.map((own) => {
    const { id, base, area } = own.collector;
    const collected = own.count('caught');
    const shapes: Shape[] = [{ kind: 'rect', role: 'guide', box: area }, dotAt(base, 'current')];
    return {
      key: String(id),
      id,
      surface,
      collected,
      perMinute: perMinute(collected, context),
      byKind: withoutZeros(CHUNK_KINDS, (kind) =>
        tally.sum('crossings', id, crossingLabel('caught', kind)),
      ),
      verdicts: withoutZeros<Verdict>(VERDICT_NAMES, (verdict) => own.count(verdict)),
      takenByOthers: own.count('taken'),
      idleShare: ratio(tally.sum('armIdle', id), tally.sum('armTime', id)),
      reason: reasonFor(own, best),
      exampleTick: own.firstTick(own.worstLoss) ?? own.firstTick('caught') ?? null,
      ...locate(context, { ...base, surface }, { kind: 'collector', id }, shapes),
    };
  });
}
