import type { Cell, Grid } from './types.ts';

/** A cell as a maths book names it: counted from the origin, with y going up. */
export type Point = { x: number; y: number };

/** The cell at the origin. Without axes it is the bottom left one, from which a river is numbered. */
export function originOf({ width, height, axes }: Grid): Cell {
  const centred = axes === 'centre';
  return { x: centred ? Math.floor(width / 2) : 0, y: height - 1 - (centred ? Math.floor(height / 2) : 0) };
}

export function pointOf(grid: Grid, { x, y }: Cell): Point {
  const origin = originOf(grid);
  return { x: x - origin.x, y: origin.y - y };
}

/** The inverse of `pointOf`. The cell may be off the grid. */
export function cellOfPoint(grid: Grid, { x, y }: Point): Cell {
  const origin = originOf(grid);
  return { x: origin.x + x, y: origin.y - y };
}
