import { meanOf, varianceOf } from '../base/samples';

/** The mean of a figure over several seeds. */
export interface Estimate {
  readonly mean: number;
  /** The sample standard deviation. Null for a single seed. */
  readonly spread: number | null;
  readonly count: number;
}

export function estimateOf(values: readonly number[]): Estimate {
  const [mean, count] = [meanOf(values), values.length];
  return { mean, spread: count > 1 ? Math.sqrt(varianceOf(values)) : null, count };
}

/** Such as "42.1 ± 0.6". */
export function describeEstimate({ mean, spread }: Estimate): string {
  return mean.toFixed(1) + (spread === null ? '' : ` ± ${spread.toFixed(1)}`);
}
