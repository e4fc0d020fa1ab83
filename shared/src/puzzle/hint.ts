import { covers } from '../game/fleet.ts';
import { explain } from './explain.ts';
import type { Mark, Puzzle, Step } from './puzzle.ts';
import { findSimplest, stepOf } from './reasoning.ts';
import { findSolutions } from './search.ts';
import { Sheet } from './sheet.ts';

export type Hint = { mistake: Mark } | { step: Step };

/** The earliest wrong mark, or else the simplest deduction that the marks allow. Null once every cell is settled. */
export function hintFor(puzzle: Puzzle, marks: readonly Mark[]): Hint | null {
  const [ships = []] = findSolutions(puzzle);
  const mistake = marks.find((mark) => mark.ship !== ships.some((ship) => covers(ship, mark)));
  if (mistake) return { mistake };
  const sheet = Sheet.of(puzzle, marks);
  const simplest = findSimplest(sheet);
  const step = simplest ? stepOf(sheet, ...simplest) : explain(puzzle, marks)[0];
  return step ? { step } : null;
}
