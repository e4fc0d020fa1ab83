import type { Evidence } from '../odds/evidence.ts';
import type { Placement } from '../odds/placements.ts';

/**
 * Placements of two cells are the edges of a graph with two colours, whose smallest covers are as large as its largest
 * matchings (Kőnig). A cell is in some smallest cover when every largest matching uses it.
 */
function coverPairs(cells: number, placements: readonly Placement[]): boolean[] {
  const neighbours = Array.from({ length: cells }, (): number[] => []);
  for (const placement of placements) {
    neighbours[placement.cells[0]!]!.push(placement.cells[1]!);
    neighbours[placement.cells[1]!]!.push(placement.cells[0]!);
  }
  const mate = new Array<number>(cells).fill(-1);
  const seen = new Array<number>(cells).fill(-1);
  function match(cell: number, round: number): boolean {
    seen[cell] = round;
    const around = neighbours[cell]!;
    const found =
      around.find((next) => mate[next]! < 0) ??
      around.find((next) => seen[mate[next]!] !== round && match(mate[next]!, round));
    if (found === undefined) return false;
    mate[cell] = found;
    mate[found] = cell;
    return true;
  }
  for (let cell = 0; cell < cells; cell++) if (mate[cell]! < 0) match(cell, cell);

  const needed = mate.map(() => true);
  function release(cell: number): void {
    if (!needed[cell]) return;
    needed[cell] = false;
    for (const next of neighbours[cell]!) release(mate[next]!);
  }
  for (let cell = 0; cell < cells; cell++) if (mate[cell]! < 0) release(cell);
  return needed;
}

/** Every placement has one cell on each set of diagonals that are a ship's length apart. Gives the thinnest sets. */
function coverByDiagonals(
  { rules, table }: Evidence,
  placements: readonly Placement[],
  length: number,
): boolean[] {
  const live = new Array<boolean>(table.cells).fill(false);
  for (const { cells } of placements) for (const cell of cells) live[cell] = true;
  const rising = (cell: number): number => ((cell % rules.width) + Math.floor(cell / rules.width)) % length;
  const falling = (cell: number): number =>
    length + (((cell % rules.width) + rules.height - Math.floor(cell / rules.width)) % length);
  const sizes = new Array<number>(2 * length).fill(0);
  live.forEach((isLive, cell) => {
    if (!isLive) return;
    sizes[rising(cell)]!++;
    sizes[falling(cell)]!++;
  });
  const smallest = Math.min(...sizes);
  return live.map(
    (isLive, cell) => isLive && (sizes[rising(cell)] === smallest || sizes[falling(cell)] === smallest),
  );
}

/**
 * For each cell, whether it is part of a smallest cover: a set of shots that no free ship of this kind slips through.
 */
export function huntingCover(evidence: Evidence, kind: number): boolean[] {
  const { table, free } = evidence;
  const { length } = table.kinds[kind]!;
  return length === 2
    ? coverPairs(table.cells, free[kind]!)
    : coverByDiagonals(evidence, free[kind]!, length);
}
