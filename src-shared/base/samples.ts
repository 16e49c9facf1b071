export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function meanOf(samples: readonly number[]): number {
  return sum(samples) / samples.length;
}

/** The sample variance. It needs two samples or more. */
export function varianceOf(samples: readonly number[]): number {
  const centre = meanOf(samples);
  return sum(samples.map((sample) => (sample - centre) * (sample - centre))) / (samples.length - 1);
}

/** Of the mean. */
export function standardError(samples: readonly number[]): number {
  return Math.sqrt(varianceOf(samples) / samples.length);
}
