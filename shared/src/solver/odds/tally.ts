import type { Placement, PlacementTable } from './placements.ts';

/** How many fleets agree with the evidence, and how many of them use each placement. Estimates are in any unit. */
export type Tally = { total: number; uses: number[]; exact: boolean };

export const emptyTally = (table: PlacementTable, exact: boolean): Tally => ({
  total: 0,
  uses: new Array<number>(table.placements.length).fill(0),
  exact,
});

export function credit({ uses }: Tally, placements: readonly Placement[], fleets: number): void {
  for (const { id } of placements) uses[id]! += fleets;
}

/** The chance of a ship on each cell, known wrecks aside. With `weights`, each kind of ship counts that many times. */
export function chancesOf(
  table: PlacementTable,
  { total, uses }: Tally,
  weights?: readonly number[],
): number[] {
  const sums = new Array<number>(table.cells).fill(0);
  for (let id = 0; id < uses.length; id++) {
    if (uses[id] === 0) continue;
    const { cells, kind } = table.placements[id]!;
    const share = uses[id]! * (weights?.[kind] ?? 1);
    for (let step = 0; step < cells.length; step++) sums[cells[step]!]! += share;
  }
  return sums.map((sum) => sum / total);
}
