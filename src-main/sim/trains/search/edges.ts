import { NONE } from '@shared/none';
import { blockOfNode } from '@shared/track/navigate';
import type { Network, NodeId } from '@shared/track/network';
import type { TrackCosts } from './track-costs';

// An edge's record is a double, four whole numbers and two singles, in 32 bytes.
const DOUBLES = 4;
const WHOLES = 8;
const TO = 2;
const BLOCK = 3;
const BLOCKS_ENTERED = 4;
const SIBLING = 5;
const X = 6;
const Y = 7;

/**
 * The steps that no one-way signal bars, with what does not change from search to search. Most
 * nodes have one, so a node's first edge has the node's own number and needs no looking up.
 */
export class Edges {
  private readonly doubles: Float64Array;
  private readonly wholes: Int32Array;
  private readonly singles: Float32Array;

  constructor(network: Network, costs: TrackCosts) {
    const nodeCount = network.segmentCount * 2;
    const { successorStart, successors, exitBarred } = network;
    const furtherEdges = (node: NodeId): number =>
      Math.max(0, successorStart[node + 1] - successorStart[node] - 1);
    let edgeCount = nodeCount;
    for (let node = 0; node < nodeCount; node++) edgeCount += furtherEdges(node);
    this.doubles = new Float64Array(edgeCount * DOUBLES);
    this.wholes = new Int32Array(this.doubles.buffer).fill(NONE);
    this.singles = new Float32Array(this.doubles.buffer);
    let spare = nodeCount;
    for (let node = 0; node < nodeCount; node++) {
      const end = exitBarred[node] ? 0 : successorStart[node + 1];
      for (let way = successorStart[node], edge = node; way < end; way++) {
        const next = successors[way];
        const block = blockOfNode(network, next);
        const sibling = way + 1 < end ? spare++ : NONE;
        this.doubles[edge * DOUBLES] = costs.leaving[node] + costs.entering[next];
        this.wholes[edge * WHOLES + TO] = next;
        this.wholes[edge * WHOLES + BLOCK] = block;
        this.wholes[edge * WHOLES + BLOCKS_ENTERED] = Number(block !== blockOfNode(network, node));
        this.wholes[edge * WHOLES + SIBLING] = sibling;
        this.singles[edge * WHOLES + X] = network.exitX[costs.paidUpTo(next)];
        this.singles[edge * WHOLES + Y] = network.exitY[costs.paidUpTo(next)];
        edge = sibling;
      }
    }
  }

  /** `NONE` where no way leads on. */
  first(node: NodeId): number {
    return this.to(node) === NONE ? NONE : node;
  }

  /** The next edge from the same node, or `NONE`. */
  after(edge: number): number {
    return this.wholes[edge * WHOLES + SIBLING];
  }

  to(edge: number): NodeId {
    return this.wholes[edge * WHOLES + TO];
  }

  /** The joint up to which it pays for track. That is on the tile grid, so a single holds it. */
  x(edge: number): number {
    return this.singles[edge * WHOLES + X];
  }

  y(edge: number): number {
    return this.singles[edge * WHOLES + Y];
  }

  /** On empty track. */
  cost(edge: number): number {
    return this.doubles[edge * DOUBLES];
  }

  /** The block of the node that it leads to. */
  block(edge: number): number {
    return this.wholes[edge * WHOLES + BLOCK];
  }

  /** 0 or 1. */
  blocksEntered(edge: number): number {
    return this.wholes[edge * WHOLES + BLOCKS_ENTERED];
  }
}
