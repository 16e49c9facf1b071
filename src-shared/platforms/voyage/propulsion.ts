// Thrust, weight and drag. The expressions are those of factorio-data's utility constants, in which
// speed is in km a tick, force in kN and weight in kg.

import { sumOf } from '../../base/collections';
import { clamp } from '../../base/clamp';
import { TICKS_PER_SECOND } from '../../base/ticks';
import { THRUSTER } from '../../game/entity-kinds';
import { qualityFactor } from '../../game/quality';
import { boundsOfTiles } from '../../geometry/tiles';
import type { Rules } from '../../rules/rules';
import { deckTilesOf } from '../hull';
import type { Ship } from '../ship';

export interface Propulsion {
  readonly thrusters: number;
  readonly thrust: number;
  readonly weight: number;
  /** Of the foundation, in tiles. */
  readonly width: number;
  readonly length: number;
  /** Drag is `squareDrag` × speed² + `linearDrag` × speed + `BASE_DRAG`. */
  readonly squareDrag: number;
  readonly linearDrag: number;
  /** On the ground speed, in km/s. */
  readonly maxSpeed: number;
}

const BASE_DRAG = 10_000;
const DRAG_PER_WIDTH = 750;
const DRAG_PER_WEIGHT = 90;
const THRUST_PER_FUEL = 100_000;
/** At this weight, half of the thrust is lost. */
const HALVING_WEIGHT = 10_000_000;
const MIN_FILL = 0.1;
const FULL_FILL = 0.8;

/** Of one normal thruster. */
function burnAt(fill: number): { use: number; efficiency: number } {
  const throttle = clamp((fill - MIN_FILL) / (FULL_FILL - MIN_FILL), 0, 1);
  return { use: Math.min(fill, MIN_FILL) + 1.9 * throttle, efficiency: 1 - 0.49 * throttle };
}

/** By Newton's method from above, since `Math.pow` differs between runtimes. `value` is 1 or more. */
function fifthRoot(value: number): number {
  for (let root = Math.sqrt(Math.sqrt(value)); ;) {
    const next = (4 * root + value / (root * root * root * root)) / 5;
    if (next >= root) return root;
    root = next;
  }
}

export function propulsionOf(ship: Ship, rules: Rules): Propulsion {
  const { fill = 1, maxSpeed = Infinity } = ship.surface.voyage ?? {};
  const thrusters = ship.entities.filter(({ name }) => name === THRUSTER);
  const power = sumOf(thrusters, ({ fields }) => qualityFactor(fields?.quality));
  const { use, efficiency } = burnAt(fill);
  const { minX, minY, maxX, maxY } = boundsOfTiles(deckTilesOf(ship));
  const width = Math.max(1, maxX - minX);
  const weight = ship.foundation.length * rules['voyages.tileWeight'] + rules['voyages.hubWeight'];
  const isByWidth = rules['voyages.drag'] === 'width';
  const bulk = weight / 200;
  return {
    thrusters: thrusters.length,
    thrust: THRUST_PER_FUEL * power * use * efficiency,
    weight,
    width,
    length: Math.max(1, maxY - minY),
    squareDrag: isByWidth ? DRAG_PER_WIDTH * width : (DRAG_PER_WEIGHT * bulk) / fifthRoot(bulk),
    linearDrag: isByWidth ? DRAG_PER_WIDTH * width : 0,
    maxSpeed,
  };
}

function usefulThrust({ thrust, weight }: Propulsion): number {
  return thrust / (1 + weight / HALVING_WEIGHT);
}

/** The speed from thrust one tick later. */
export function accelerated(speed: number, propulsion: Propulsion): number {
  const { squareDrag, linearDrag, weight } = propulsion;
  const thrust = usefulThrust(propulsion);
  if (speed === 0 && thrust <= BASE_DRAG) return 0;
  const drag = speed > 0 ? (squareDrag * speed + linearDrag) * speed + BASE_DRAG : 0;
  return Math.max(0, speed + (thrust - drag) / weight / TICKS_PER_SECOND);
}

/** In km/s, where thrust and drag balance. It is before the planets' pull and the cap. */
export function topSpeedOf(propulsion: Propulsion): number {
  const { squareDrag: a, linearDrag: b } = propulsion;
  const spare = Math.max(0, usefulThrust(propulsion) - BASE_DRAG);
  return (TICKS_PER_SECOND * (Math.sqrt(b * b + 4 * a * spare) - b)) / (2 * a);
}
