import { allCells, squareAround } from './grid.ts';
import type { Cell, Power, Size } from './types.ts';

/** The cells that a power aimed at `target` covers, in reading order. */
export function powerCells(size: Size, power: Power, target: Cell): Cell[] {
  switch (power) {
    case 'row':
      return allCells(size).filter((cell) => cell.y === target.y);
    case 'column':
      return allCells(size).filter((cell) => cell.x === target.x);
    case 'blast':
      return squareAround(size, target).filter((cell) => cell.x === target.x || cell.y === target.y);
    case 'radar':
      return squareAround(size, target);
  }
}
