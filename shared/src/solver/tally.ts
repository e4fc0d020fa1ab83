import type { Berth, Chart } from './berths.ts';

/** How many layouts agree with the evidence, and how many of them use each berth. Estimates are in any unit. */
export type Tally = { total: number; uses: number[]; exact: boolean };

export const emptyTally = (chart: Chart, exact: boolean): Tally => ({
  total: 0,
  uses: new Array<number>(chart.berths.length).fill(0),
  exact,
});

export function credit({ uses }: Tally, berths: readonly Berth[], layouts: number): void {
  for (const { id } of berths) uses[id]! += layouts;
}

/** The chance of a ship on each cell, known wrecks aside. With `weights`, each kind of ship counts that many times. */
export function chancesOf(chart: Chart, { total, uses }: Tally, weights?: readonly number[]): number[] {
  const sums = new Array<number>(chart.cells).fill(0);
  for (let id = 0; id < uses.length; id++) {
    if (uses[id] === 0) continue;
    const { cells, kind } = chart.berths[id]!;
    const share = uses[id]! * (weights?.[kind] ?? 1);
    for (let step = 0; step < cells.length; step++) sums[cells[step]!]! += share;
  }
  return sums.map((sum) => sum / total);
}
