export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Prints a row of a Markdown table. */
export function print(measure: string, ...figures: string[]): void {
  console.log(`| ${[measure.padEnd(46), ...figures.map((figure) => figure.padEnd(20))].join(' | ')} |`);
}

/** Starts a Markdown table. */
export function heading(title: string, ...columns: string[]): void {
  console.log();
  print(title, ...columns);
  print('-'.repeat(46), ...columns.map(() => '-'.repeat(20)));
}

export async function timed(act: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await act();
  return performance.now() - start;
}
