import { distance, type Point } from './point';
import { Trace } from './trace';

export interface ControlPoint extends Point {
  /** How hard the point pulls the curve. It must be positive. */
  readonly weight: number;
}

/** A non-uniform rational B-spline. It has `controls.length + degree + 1` knots, never falling. */
export interface Nurbs {
  readonly degree: number;
  readonly knots: readonly number[];
  readonly controls: readonly ControlPoint[];
}

export const MAX_DEGREE = 7;

/** The most terms of a polynomial. */
const TERMS = MAX_DEGREE + 1;

// De Boor's triangle in homogeneous coordinates, with a polynomial at each place, lowest power
// first. It is reused because arms evaluate a great deal.
const xs = new Float64Array(TERMS * TERMS);
const ys = new Float64Array(TERMS * TERMS);
const weights = new Float64Array(TERMS * TERMS);

/** Moves a place of the triangle to the share `start + slope * t` of the way from the one before. */
function mixPlace(
  terms: Float64Array,
  place: number,
  round: number,
  start: number,
  slope: number,
): void {
  let lowerGap = 0;
  for (let term = place * TERMS; term < place * TERMS + round; term++) {
    const gap = terms[term] - terms[term - TERMS];
    terms[term] = terms[term - TERMS] + gap * start + lowerGap * slope;
    lowerGap = gap;
  }
  terms[place * TERMS + round] = lowerGap * slope;
}

/** Leaves a span's polynomials at the place `degree`. Their t runs from 0 to 1 across the span. */
function expandSpan({ degree, knots, controls }: Nurbs, span: number): void {
  const first = span - degree;
  for (let place = 0; place <= degree; place++) {
    const { x, y, weight } = controls[first + place];
    xs[place * TERMS] = x * weight;
    ys[place * TERMS] = y * weight;
    weights[place * TERMS] = weight;
  }
  for (let round = 1; round <= degree; round++) {
    for (let place = degree; place >= round; place--) {
      const low = knots[first + place];
      const range = knots[span + place + 1 - round] - low;
      const start = (knots[span] - low) / range;
      const slope = (knots[span + 1] - knots[span]) / range;
      mixPlace(xs, place, round, start, slope);
      mixPlace(ys, place, round, start, slope);
      mixPlace(weights, place, round, start, slope);
    }
  }
}

/** Adds a point of the span that was expanded last. */
function addPoint(trace: Trace, degree: number, t: number): void {
  let x = 0;
  let y = 0;
  let weight = 0;
  for (let term = degree * TERMS + degree; term >= degree * TERMS; term--) {
    x = x * t + xs[term];
    y = y * t + ys[term];
    weight = weight * t + weights[term];
  }
  trace.add(x / weight, y / weight);
}

/** Keeps the knots apart when control points lie on top of each other. */
const SHORTEST_LEG = 1e-3;
/** How far along its polygon each control point lies. Reused, like the triangle. */
const along: number[] = [];

/**
 * A curve from the first control point to the last. Its knots average the distances along the
 * control polygon, so the parameter is roughly in tiles. Too few points lower the degree.
 */
export function clampedNurbs(controls: readonly ControlPoint[], wantedDegree: number): Nurbs {
  const degree = Math.min(wantedDegree, controls.length - 1);
  along[0] = 0;
  for (let leg = 1; leg < controls.length; leg++) {
    along[leg] =
      along[leg - 1] + Math.max(SHORTEST_LEG, distance(controls[leg - 1], controls[leg]));
  }
  const knots = new Array<number>(controls.length + degree + 1);
  for (let place = 0; place <= degree; place++) {
    knots[controls.length + place] = along[controls.length - 1];
    knots[place] = 0;
  }
  for (let first = 1; first + degree < controls.length; first++) {
    let sum = 0;
    for (let place = first; place < first + degree; place++) sum += along[place];
    knots[first + degree] = sum / degree;
  }
  return { degree, knots, controls };
}

/** Points from end to end, at most `step` apart in the parameter, and one at every knot. */
export function sampleNurbs(curve: Nurbs, step: number, samples = new Trace()): Trace {
  const { degree, knots, controls } = curve;
  samples.clear();
  for (let span = degree; span < controls.length; span++) {
    const count = Math.ceil((knots[span + 1] - knots[span]) / step);
    if (count === 0) continue;
    expandSpan(curve, span);
    for (let sample = samples.length === 0 ? 0 : 1; sample <= count; sample++) {
      addPoint(samples, degree, sample / count);
    }
  }
  return samples;
}
