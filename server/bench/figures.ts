export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export function print(measure: string, ...figures: string[]): void {
  console.log(`  ${measure.padEnd(46)}${figures.map((figure) => figure.padEnd(22)).join('')}`.trimEnd());
}
