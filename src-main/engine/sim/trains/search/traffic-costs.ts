import { sumOf } from '@shared/base/collections';
import type { Rules } from '@shared/rules/rules';
import { blockOfNode } from '@shared/track/navigate';
import { segmentOf, type RailNetwork, type NodeId } from '@shared/track/rail-network';
import { toUnits, PENALTY_RULES, type CostBreakdown, type Penalty } from './cost-terms';
import { emptyTraffic, type Obstruction, type Occupant, type Traffic } from './empty-traffic';
import type { TrackCosts } from './track-costs';

const PENALTIES_OF: Record<Obstruction, readonly Penalty[]> = {
  moving: [],
  'arriving-at-stop': ['train arriving at a stop'],
  'arriving-at-signal': ['train arriving at a signal'],
  'at-stop': ['train at a stop'],
  'at-stop-with-nowhere-to-go': ['train at a stop', 'train with nowhere to go'],
  'at-signal': ['train at a signal'],
  'no-path': ['train with no path'],
  'destination-full': ['train with destination full'],
  'no-schedule': ['train with no schedule'],
  'manual-empty': ['manual train'],
  'manual-with-passenger': ['manual train with passenger'],
};

/** What other trains and circuits add to the cost of track. */
export class TrafficCosts {
  private traffic: Traffic;
  private searcher = 0;
  /** The sums of `PENALTIES_OF`, in cost units. */
  private readonly penalties = new Map<string, number>();

  constructor(
    private readonly network: RailNetwork,
    private readonly rules: Rules,
    private readonly track: TrackCosts,
  ) {
    this.traffic = emptyTraffic(network);
    for (const [obstruction, terms] of Object.entries(PENALTIES_OF)) {
      this.penalties.set(
        obstruction,
        sumOf(terms, (term) => this.priceOf(term)),
      );
    }
  }

  /** Call before each search. The searching train is no obstacle to itself. */
  setTraffic(traffic: Traffic, searcher: number): void {
    this.traffic = traffic;
    this.searcher = searcher;
  }

  /** Fast check: true if a step from the node into the block has no traffic cost. */
  isClear(from: NodeId, block: number): boolean {
    const { exitClosed, occupants } = this.traffic;
    return !exitClosed[from] && occupants[block].length === 0;
  }

  /** `blocksFromStart` counts the block of `to`. */
  step(from: NodeId, to: NodeId, blocksFromStart: number, breakdown?: CostBreakdown): number {
    const { exitClosed, occupants } = this.traffic;
    const inBlock = occupants[blockOfNode(this.network, to)];
    const cost = exitClosed[from] ? this.closedSignal(from, breakdown) : 0;
    if (inBlock.length === 0) return cost;
    return cost + this.trains(inBlock, from, to, blocksFromStart, breakdown);
  }

  private trains(
    occupants: readonly Occupant[],
    from: NodeId,
    to: NodeId,
    blocksFromStart: number,
    breakdown?: CostBreakdown,
  ): number {
    const entersBlock = blockOfNode(this.network, from) !== blockOfNode(this.network, to);
    let cost = 0;
    let others = 0;
    for (const occupant of occupants) {
      if (occupant.id === this.searcher) continue;
      if (others++ === 0) cost += this.occupiedSegment(to, occupant, blocksFromStart, breakdown);
      if (entersBlock) cost += this.trainState(to, occupant, breakdown);
    }
    return cost;
  }

  private priceOf(term: Penalty): number {
    return toUnits(this.rules[PENALTY_RULES[term]]);
  }

  private closedSignal(node: NodeId, breakdown?: CostBreakdown): number {
    const term = 'signal closed by circuit';
    const cost = this.priceOf(term);
    breakdown?.push({ term, cost, node });
    return cost;
  }

  private occupiedSegment(
    node: NodeId,
    by: Occupant,
    blocks: number,
    breakdown?: CostBreakdown,
  ): number {
    // The train's own block is number 0, and weighs as much as the next.
    const blocksFromStart = Math.max(1, blocks);
    const weight = this.rules['trains.occupiedBlockFactor'] / blocksFromStart;
    const cost = Math.round(this.track.length[segmentOf(node)] * weight);
    breakdown?.push({ term: 'occupied block', cost, node, train: by.id, blocksFromStart });
    return cost;
  }

  private trainState(node: NodeId, occupant: Occupant, breakdown?: CostBreakdown): number {
    const { id: train, obstruction, ticksAtSignal } = occupant;
    const total = this.penalties.get(obstruction)!;
    if (breakdown) {
      for (const term of PENALTIES_OF[obstruction])
        breakdown.push({ term, cost: this.priceOf(term), node, train });
    }
    if (obstruction !== 'at-signal') return total;
    const cost = toUnits(this.rules['trains.waitingTickPenalty'] * ticksAtSignal);
    breakdown?.push({ term: 'time waited at a signal', cost, node, train });
    return total + cost;
  }
}
