import { expect, test } from 'vitest';
import { barsOf, finishersOf, rankIn, runOf } from './daily.ts';

test('equal scores share a place in the day’s spread', () => {
  const spread = { 38: 1, 45: 3, 46: 2 };
  expect([38, 45, 46].map((score) => rankIn(spread, score))).toEqual([1, 2, 5]);
  expect(finishersOf(spread)).toBe(6);
});

test.each([
  [{}, ''],
  [{ 45: 2, 46: 1 }, '26:0 31:0 36:0 41:2 46:1 51:0 56:0'],
  [{ 17: 1, 55: 1 }, '16:1 21:0 26:0 31:0 36:0 41:0 46:0 51:1'],
  [{ 100: 1 }, '66:0 71:0 76:0 81:0 86:0 91:0 96:1'],
  [{ 17: 1 }, '16:1 21:0 26:0 31:0 36:0 41:0 46:0'],
])('the bars of %j hold every score, and only scores that can be made', (spread, expected) => {
  const bars = barsOf(spread, { width: 10, height: 10, fleet: [5, 4, 3, 3, 2] });
  expect(bars.map(({ from, players }) => `${from}:${players}`).join(' ')).toBe(expected);
});

test('the shared run gives the answers in order, in lines that are not the grid’s rows', () => {
  const results = [...Array<'miss'>(11).fill('miss'), 'hit', 'sunk'] as const;
  expect(runOf(results.map((result) => ({ result })))).toBe(`${'🟦'.repeat(11)}🟧\n💥`);
});
