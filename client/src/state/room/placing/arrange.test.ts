import { formatShip } from '@plouf/shared';
import { cellsOf, fleetOf } from '@plouf/shared/testing';
import { expect, test } from 'vitest';
import { longestFirst, moved, offsetOf, shipAt, turned } from './arrange.ts';

const GRID = { width: 5, height: 5 };

test.each([
  ['A1-C1', 'B1', 'C4', 'B4–D4'],
  ['A1-C1', 'A1', 'E5', 'C5–E5'],
  ['B2-B5', 'B5', 'A1', 'A1–A4'],
])('%s, held by %s and put on %s, lies on %s', (from, grip, target, expected) => {
  const [[ship], [held, to]] = [fleetOf(from), cellsOf(`${grip} ${target}`)];
  expect(formatShip(GRID, moved(GRID, ship, offsetOf(ship, held), to))).toBe(expected);
});

test.each([
  ['B3-D3', 'C3', 'C2–C4'],
  ['A5-D5', 'A5', 'A2–A5'],
  ['E1-E3', 'E1', 'C1–E1'],
])('%s, turned about %s, lies on %s', (from, pivot, expected) => {
  const [[ship], [cell]] = [fleetOf(from), cellsOf(pivot)];
  expect(formatShip(GRID, turned(GRID, ship, offsetOf(ship, cell)))).toBe(expected);
});

test('a short ship under a long one can still be picked', () => {
  const fleet = longestFirst(fleetOf('B1-C1 A1-D1'));
  expect(cellsOf('A1 B1 E5').map((cell) => fleet[shipAt(fleet, cell)]?.length)).toEqual([4, 2, undefined]);
});
