import { maxBy } from '@shared/base/collections';
import type { SetResult } from '@shared/junction/bench';
import { meanOf } from '@shared/base/samples';
import type { Move } from './moves';
import { PLAIN_RECIPE, type Recipe } from './signaller';

// Improve's search: a hill climb in which each move races the best recipe so far, heat by heat.
// A heat is one traffic set with one seed, and sends both recipes the same trains. A move's lead is
// the sum of its gains in percent, less a handicap for each heat, which makes the race a sequential
// probability ratio test: a clear loser costs one heat, and a small gain gets the many it needs.

/** Percent for each heat. A move that gains less drifts to the back. */
const HANDICAP = 0.5;
/** The lead at which a move is taken. One heat's difference has a deviation of 2 or 3. */
const WINNING_LEAD = 12;
/** A move gives way to the others when it has lost this much of the lead that it started with. */
const PATIENCE = 2;
/** What a move loses for a heat that it did not change at all. */
const NO_EFFECT = 10;
/** Moves on one side of a symmetric junction start this far behind. */
const ONE_SIDED_START = -4;
/** A move this far behind is not raced again. */
const HOPELESS_LEAD = -30;
/** A junction can gain by starving an entry, so each must keep this share of its trains. */
const MIN_ENTRY_SHARE = 0.5;

export interface Course {
  /** Heat `n` drives set `n % sets`, with the seed after that of heat `n - sets`. */
  readonly sets: number;
  /** Drives a recipe's heats. Undefined if the recipe is not sound. */
  enter(recipe: Recipe): ((heat: number) => SetResult) | undefined;
  /** In the order in which to try them. */
  movesFrom(recipe: Recipe): readonly Move[];
}

/** A recipe with its heats so far. */
class Runner {
  private readonly results = new Map<number, SetResult>();

  constructor(
    readonly recipe: Recipe,
    private readonly drive: (heat: number) => SetResult,
  ) {}

  resultOf(heat: number): SetResult {
    const result = this.results.get(heat) ?? this.drive(heat);
    this.results.set(heat, result);
    return result;
  }

  /** Trains per minute. */
  rateAt(entry: string): number {
    const lanes = [...this.results.values()].flatMap((result) => result.lanes);
    return meanOf(lanes.filter((lane) => lane.entry === entry).map((lane) => lane.trainsPerMinute));
  }
}

/** How a move has done against the best recipe. */
interface Standing {
  readonly move: Move;
  lead: number;
  heats: number;
}

function leadIn(challenger: SetResult, best: SetResult): number {
  if (challenger.deadlocked) return -Infinity;
  const isSame = challenger.lanes.every(
    (lane, index) => lane.trainsPerMinute === best.lanes[index].trainsPerMinute,
  );
  if (isSame) return -NO_EFFECT;
  return (
    (100 * (challenger.trainsPerMinute - best.trainsPerMinute)) /
      Math.max(1, best.trainsPerMinute) -
    HANDICAP
  );
}

class Climb {
  best: Runner;
  /** The keys of the moves that were driven. */
  readonly tried = new Set<string>();
  private standings: Standing[] = [];
  private firstHeat = 0;

  constructor(
    private readonly course: Course,
    private readonly plain: Runner,
    private readonly hasTime: () => boolean,
  ) {
    this.best = plain;
    this.listMoves();
  }

  run(): void {
    while (this.standings.length > 0 && this.hasTime()) {
      const next = maxBy(this.standings, ({ lead }) => lead);
      if (next.lead <= HOPELESS_LEAD) return;
      const winner = this.race(next);
      if (!winner) continue;
      this.best = winner;
      // It won these heats partly by luck, which would shield it from better moves.
      this.firstHeat += next.heats;
      next.lead = -WINNING_LEAD;
      this.listMoves();
    }
  }

  /** A move that lost to the last recipe will most likely lose to this one, and stays behind. */
  private listMoves(): void {
    const leads = new Map(this.standings.map(({ move, lead }) => [move.key, lead]));
    this.standings = this.course.movesFrom(this.best.recipe).map((move) => {
      const lead = leads.get(move.key) ?? (move.isOneSided ? ONE_SIDED_START : 0);
      return { move, lead: Math.min(0, lead), heats: 0 };
    });
  }

  private race(standing: Standing): Runner | undefined {
    const { key, recipe } = standing.move;
    const drive = this.course.enter(recipe);
    if (!drive) {
      standing.lead = -Infinity;
      return undefined;
    }
    this.tried.add(key);
    const challenger = new Runner(recipe, drive);
    const floor = standing.lead - PATIENCE;
    do {
      const heat = this.firstHeat + standing.heats++;
      standing.lead += leadIn(challenger.resultOf(heat), this.best.resultOf(heat));
      // A move may help one set and harm another, so it wins only on whole seeds.
      if (standing.lead >= WINNING_LEAD && standing.heats % this.course.sets === 0) {
        if (!this.starvesAnEntry(challenger)) return challenger;
        standing.lead = -Infinity;
      }
    } while (standing.lead > floor && this.hasTime());
    return undefined;
  }

  private starvesAnEntry(runner: Runner): boolean {
    const { lanes } = this.plain.resultOf(0);
    return lanes.some(
      ({ entry }) => runner.rateAt(entry) < MIN_ENTRY_SHARE * this.plain.rateAt(entry),
    );
  }
}

/** The best recipe that was found in the time, and how many moves were driven. */
export function climb(course: Course, hasTime: () => boolean): { recipe: Recipe; trials: number } {
  const drive = course.enter(PLAIN_RECIPE);
  if (!drive) throw new Error('The plain recipe is what soundness is measured against.');
  const search = new Climb(course, new Runner(PLAIN_RECIPE, drive), hasTime);
  search.run();
  return { recipe: search.best.recipe, trials: search.tried.size };
}
