import { blend, slid, swingLimit, turnAt, type Pose } from './pose';

export interface SwingRules {
  readonly segment: number;
  /** The least extension at which an arm may swing. */
  readonly shortestSwing: number;
  /** Tiles between the extensions that are tried. */
  readonly swingInterval: number;
  /** What a radian of turn counts for at the least: the claw's speed over the cap on turning. */
  readonly tilesPerRadian: number;
}

/** The arm slides to the extension `swing`, blends there into the new angles, and slides on. */
export interface Move {
  readonly from: Pose;
  readonly to: Pose;
  readonly swing: number;
  /** The estimated travel of the claw while the angles blend. */
  readonly arc: number;
  readonly distance: number;
}

/**
 * Where a pose lies on the circle whose radius is `extension`, as an angle from straight ahead.
 * Each turn is weighted by the share of the arm that it moves.
 */
export function projectedAngle(pose: Pose, extension: number, segment: number): number {
  let weighted = 0;
  for (let joint = 0; joint * segment < extension; joint++) {
    weighted += turnAt(pose, joint) * (extension - joint * segment);
  }
  return weighted / extension;
}

/**
 * Tries a swing at each extension at the interval, and at the longest allowed, and tells `onMove`
 * of each. The weighted sum of `projectedAngle` is kept running, so all the samples together cost
 * one walk along the arm. A tie goes to the shorter extension.
 */
export function bestMove(
  from: Pose,
  to: Pose,
  rules: SwingRules,
  onMove?: (move: Move) => void,
): Move {
  const { segment, shortestSwing: shortest, swingInterval, tilesPerRadian } = rules;
  const longest = Math.max(shortest, Math.min(from.extension, to.extension, swingLimit(from, to)));
  let joint = 0;
  let turn = 0;
  let moment = 0;
  let widestTurn = 0;
  const best = { from, to, swing: shortest, arc: Infinity, distance: Infinity };
  for (let sample = 0, swing = -Infinity; swing < longest; sample++) {
    swing = Math.min(longest, shortest + sample * swingInterval);
    for (; joint * segment < swing; joint++) {
      const change = turnAt(to, joint) - turnAt(from, joint);
      turn += change;
      moment += change * joint * segment;
      widestTurn = Math.max(widestTurn, Math.abs(turn));
    }
    const arc = Math.max(Math.abs(turn * swing - moment), widestTurn * tilesPerRadian);
    const distance = Math.abs(from.extension - swing) + Math.abs(to.extension - swing) + arc;
    onMove?.({ from, to, swing, arc, distance });
    if (distance >= best.distance) continue;
    best.swing = swing;
    best.arc = arc;
    best.distance = distance;
  }
  return best;
}

/** All those that `bestMove` tries, shortest extension first. */
export function swingMoves(from: Pose, to: Pose, rules: SwingRules): Move[] {
  const moves: Move[] = [];
  bestMove(from, to, rules, (move) => moves.push(move));
  return moves;
}

export function slideMove(from: Pose, extension: number): Move {
  const distance = Math.abs(extension - from.extension);
  return { from, to: slid(from, extension), swing: extension, arc: 0, distance };
}

/** The pose when the claw has gone `progress` tiles. */
export function poseDuring({ from, to, swing, arc, distance }: Move, progress: number): Pose {
  if (progress >= distance) return to;
  const firstSlide = Math.abs(swing - from.extension);
  if (progress <= firstSlide) {
    return slid(from, from.extension + Math.sign(swing - from.extension) * progress);
  }
  const swung = progress - firstSlide;
  if (swung < arc) return blend(from, to, swung / arc, swing);
  return slid(to, swing + Math.sign(to.extension - swing) * (swung - arc));
}
