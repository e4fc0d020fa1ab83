import { cellAt, indexOf } from '../game/grid.ts';
import type { Cell } from '../game/types.ts';
import { evidenceOf, untriedCells, type Evidence, type Knowledge } from '../solver/odds/evidence.ts';
import { leadTo, woundsOf } from '../solver/players/hunt-and-target.ts';

export const THEMES = ['finish', 'line', 'room', 'parity'] as const;
export type Theme = (typeof THEMES)[number];

/** Fewer misses than this draw no chessboard. */
const FEWEST_MISSES = 8;
const ON_ONE_COLOUR = 0.8;

/** Why the good cells are good. Each is checked against the position, so that its sentence is true. */
export type Lesson =
  /**
   * One is next to the unfinished `hit`, or carries on its line of hits. With `choice`, so does a cell that is not
   * good, though a ship could lie there.
   */
  | { theme: 'finish' | 'line'; hit: Cell; choice: boolean }
  /** The ships left can lie across the best cell in so many `ways`, and across any that is not good in `rest` at most. */
  | { theme: 'room'; ways: number; rest: number }
  /** They are on the colour of a chessboard where nearly all the misses are, and which no ship left can avoid. */
  | { theme: 'parity' };

function chase(evidence: Evidence, wounds: Set<number>, good: number[]): Lesson | null {
  const { rules, tied } = evidence;
  const leadAt = (cell: number): number => leadTo(evidence, wounds, cell);
  const lead = Math.max(...good.map(leadAt));
  if (lead === 0) return null;
  const best = cellAt(
    rules,
    good.find((cell) => leadAt(cell) === lead)!,
  );
  const hit = [...wounds]
    .map((wound) => cellAt(rules, wound))
    .find(({ x, y }) => {
      const behind = { x: 2 * x - best.x, y: 2 * y - best.y };
      const isBeside = Math.abs(x - best.x) + Math.abs(y - best.y) === 1;
      return isBeside && (lead === 1 || wounds.has(indexOf(rules, behind)));
    })!;
  const choice = untriedCells(evidence).some(
    (cell) => !good.includes(cell) && leadAt(cell) >= lead && tied.some(({ cells }) => cells.includes(cell)),
  );
  return { theme: lead === 1 ? 'finish' : 'line', hit, choice };
}

function keepsToColour({ rules, shots }: Knowledge, { table, left }: Evidence, good: number[]): boolean {
  if (table.kinds.some(({ length }, kind) => length === 1 && left[kind]! > 0)) return false;
  const colourOf = ({ x, y }: Cell): number => (x + y) % 2;
  const [colour, ...others] = new Set(good.map((cell) => colourOf(cellAt(rules, cell))));
  const misses = shots.filter(({ result }) => result === 'miss');
  const onColour = misses.filter((miss) => colourOf(miss) === colour).length;
  return others.length === 0 && onColour >= Math.max(FEWEST_MISSES, misses.length * ON_ONE_COLOUR);
}

function countRoom({ free, left, tried }: Evidence, good: number[]): Lesson | null {
  const ways = tried.map(() => 0);
  free.forEach((placements, kind) => {
    for (const { cells } of placements) for (const cell of cells) ways[cell]! += left[kind]!;
  });
  const rest = Math.max(...ways.filter((_, cell) => !good.includes(cell)));
  return good.every((cell) => ways[cell]! > rest) ? { theme: 'room', ways: ways[good[0]!]!, rest } : null;
}

/** The idea that leads to the `good` cells, likeliest first. Null if none of the four does. */
export function lessonOf(known: Knowledge, good: readonly Cell[]): Lesson | null {
  const evidence = evidenceOf(known);
  if (!evidence || evidence.openScans.length > 0) return null;
  const cells = good.map((cell) => indexOf(known.rules, cell));
  const wounds = woundsOf(evidence);
  if (wounds.size > 0) return chase(evidence, wounds, cells);
  return keepsToColour(known, evidence, cells) ? { theme: 'parity' } : countRoom(evidence, cells);
}
