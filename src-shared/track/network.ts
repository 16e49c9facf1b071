import type { EntityId } from '../layout/records';
import type { RailGraph, Way } from './rail-graph';
import type { Passage } from './signal-spots';

/** A segment travelled in one direction: `segment * 2`, or `segment * 2 + 1` for the other way. */
export type NodeId = number;

/** A halted train's nose is level with the stop, this many tiles short of its segment's end. */
export const STOP_SETBACK = 1;

export function segmentOf(node: NodeId): number {
  return node >> 1;
}

export function reverseNode(node: NodeId): NodeId {
  return node ^ 1;
}

/**
 * Track as the pathfinder sees it. A segment is a run of rails with no switch, signal or stop
 * inside. A block is a set of segments that only one train may use at a time.
 *
 * It is a cache, and is replaced after every edit to the track. Its numbering depends on the
 * layout alone, but changes with it: state names track by `Way`, never by node or block.
 */
export interface Network {
  readonly graph: RailGraph;
  readonly segmentCount: number;
  readonly blockCount: number;

  // By segment.
  readonly segmentLength: Float64Array;
  readonly segmentBlock: Int32Array;
  /** Segment `s` has the ways from `wayStart[s]` up to `wayStart[s + 1]`, as node `2s` takes them. */
  readonly wayStart: Int32Array;

  // By place in `ways`.
  readonly ways: Int32Array;
  /** Tiles from the entry of node `2s` to the entry of the way. */
  readonly wayOffset: Float64Array;
  readonly waySegment: Int32Array;
  /** By `Rail.index`: the rail's place in `ways`. */
  readonly railPlace: Int32Array;

  // By node. What stands at a node's entry is what stands at the exit of its reverse.
  /** Node `n` leads to `successors` from `successorStart[n]` up to `successorStart[n + 1]`. */
  readonly successorStart: Int32Array;
  /** By geometry alone: see `exitBarred`. A closed ring with no switch is its own successor. */
  readonly successors: Int32Array;
  /** The signal that governs trains as they leave the node. */
  readonly exitSignal: Int32Array;
  readonly exitIsChain: Uint8Array;
  /** 1 where the exit has a signal for the other direction only, so no train may pass. */
  readonly exitBarred: Uint8Array;
  /** The stop that serves trains at the node's exit. */
  readonly exitStop: Int32Array;
  readonly exitX: Float64Array;
  readonly exitY: Float64Array;

  /** For each attached signal, in id order: the joint and heading that it governs. */
  readonly signalPassage: ReadonlyMap<EntityId, Passage>;
  /** For each attached stop, in id order: the node at whose exit it stands. */
  readonly stopNode: ReadonlyMap<EntityId, NodeId>;
}

/** A place on the track, facing one way. Unlike a node, it outlives edits to other rails. */
export interface TrackPosition {
  readonly way: Way;
  /** Tiles from the way's entry. */
  readonly offset: number;
}
