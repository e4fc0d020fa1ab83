import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells } from '../index.ts';
import { evidenceOf } from './evidence.ts';
import { netOf } from './net.ts';
import { positionWith } from './testing/positions.ts';

test('the net for a ship of 2 is the cells of all its smallest covers', () => {
  const empty = positionWith({ width: 4, height: 3, fleet: [2] }, '');
  fc.assert(
    fc.property(fc.subarray(allCells(empty.rules)), (misses) => {
      const evidence = evidenceOf({ ...empty, shots: misses.map((cell) => ({ ...cell, result: 'miss' })) })!;
      const berths = evidence.free[0].map(({ cells }) => (1 << cells[0]) | (1 << cells[1]));
      const covers = [...Array(1 << 12).keys()].filter((set) => berths.every((berth) => set & berth));
      const size = (set: number): number => set.toString(2).replaceAll('0', '').length;
      const smallest = Math.min(...covers.map(size));
      const used = covers.filter((set) => size(set) === smallest).reduce((a, b) => a | b);
      expect(netOf(evidence, 0)).toEqual(evidence.tried.map((_, cell) => ((used >> cell) & 1) === 1));
    }),
    { seed: 8, numRuns: 200 },
  );
});

test('the net for a longer ship is its thinnest set of diagonals', () => {
  const evidence = evidenceOf(positionWith({ width: 8, height: 1, fleet: [3] }, ''))!;
  expect(netOf(evidence, 0).flatMap((inNet, cell) => (inNet ? [cell] : []))).toEqual([2, 5]);
});
