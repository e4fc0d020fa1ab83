import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells } from '../../index.ts';
import { evidenceOf } from '../odds/evidence.ts';
import { positionWith } from '../testing/positions.ts';
import { huntingCover } from './hunting-cover.ts';

test('the cover for a ship of 2 is the cells of all its smallest covers', () => {
  const empty = positionWith({ width: 4, height: 3, fleet: [2] }, '');
  fc.assert(
    fc.property(fc.subarray(allCells(empty.rules)), (misses) => {
      const evidence = evidenceOf({ ...empty, shots: misses.map((cell) => ({ ...cell, result: 'miss' })) })!;
      const placements = evidence.free[0].map(({ cells }) => (1 << cells[0]) | (1 << cells[1]));
      const covers = [...Array(1 << 12).keys()].filter((set) =>
        placements.every((placement) => set & placement),
      );
      const size = (set: number): number => set.toString(2).replaceAll('0', '').length;
      const smallest = Math.min(...covers.map(size));
      const used = covers.filter((set) => size(set) === smallest).reduce((a, b) => a | b);
      expect(huntingCover(evidence, 0)).toEqual(evidence.tried.map((_, cell) => ((used >> cell) & 1) === 1));
    }),
    { seed: 8, numRuns: 200 },
  );
});

test('the cover for a longer ship is its thinnest set of diagonals', () => {
  const evidence = evidenceOf(positionWith({ width: 8, height: 1, fleet: [3] }, ''))!;
  expect(huntingCover(evidence, 0).flatMap((inCover, cell) => (inCover ? [cell] : []))).toEqual([2, 5]);
});
