import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  checkFit,
  findFleetProblem,
  formatShips,
  indexOf,
  placementsOf,
  PRESETS,
  randomFleet,
  seededRandom,
  shipCells,
} from '../index.ts';

const EXPRESS = { width: 5, height: 5, fleet: [4, 3, 3, 2, 2], touching: true };
const layout = (width, height, fleet, touching = true) => ({ width, height, fleet, touching });
const times = (count, length) => Array(count).fill(length);

function tally(rules, draws) {
  const random = seededRandom('uniform');
  const counts = new Map();
  for (let draw = 0; draw < draws; draw++) {
    const key = formatShips(randomFleet(rules, random));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts.values()];
}

test('all 504 river layouts come up evenly', () => {
  const counts = tally(PRESETS.river, 504 * 100);
  expect(counts).toHaveLength(504);
  const chiSquare = counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  // 503 degrees of freedom: mean 503, standard deviation 32.
  expect(Math.abs(chiSquare - 503)).toBeLessThan(4 * 32);
});

test('fleets on 5 x 5 repeat as often as even draws among 298,704 layouts do', () => {
  const draws = 40_000;
  const pairs = tally(EXPRESS, draws).reduce((sum, count) => sum + (count * (count - 1)) / 2, 0);
  // Any uneven draw makes more pairs of equal fleets; so does one that misses some layouts.
  const expected = (draws * (draws - 1)) / 2 / 298_704;
  expect(Math.abs(pairs - expected)).toBeLessThan(4 * Math.sqrt(expected));
});

test('each cell of 5 x 5 holds a ship as often as it does over all layouts', () => {
  const edge = [130140, 168837, 184608, 168837, 130140];
  const inner = [168837, 172630, 176052, 172630, 168837];
  const exact = [...edge, ...inner, 184608, 176052, 177440, 176052, 184608, ...inner, ...edge];
  const random = seededRandom('cells');
  const counts = times(25, 0);
  for (let draw = 0; draw < 20_000; draw++) {
    for (const cell of randomFleet(EXPRESS, random).flatMap(shipCells)) counts[indexOf(EXPRESS, cell)]++;
  }
  counts.forEach((count, index) =>
    expect(Math.abs(count / 20_000 - exact[index] / 298_704)).toBeLessThan(0.014),
  );
});

test.each([
  ['a 5 on 4 x 4', layout(4, 4, [5]), 'ship-too-long'],
  ['nine 4s on 6 x 6', layout(6, 6, times(9, 4)), 'no-layout'],
  ['the default fleet on 5 x 5 without touching', { ...EXPRESS, touching: false }, 'too-crowded'],
  ['3-3-3 without touching on a river of 10', layout(10, 1, [3, 3, 3], false), 'too-crowded'],
  ['nineteen 10s on 14 x 14', layout(14, 14, times(19, 10)), 'not-found'],
])('%s is refused, with the reason', (_, rules, reason) => {
  expect(checkFit(rules)).toMatchObject({ ok: false, error: { code: 'fleet-does-not-fit', reason } });
});

test.each([
  ['3-3-3-3 on 5 x 5 without touching', layout(5, 5, times(4, 3), false), 4],
  ['twelve 3s on 6 x 6', layout(6, 6, times(12, 3)), 8],
  ['a 1 on 1 x 1', layout(1, 1, [1]), 1],
  ['4-3-2 on 1 x 12', layout(1, 12, [4, 3, 2]), 12],
  ['twenty 10s on 26 x 26 without touching', layout(26, 26, times(20, 10), false), 16],
  ['the russian fleet', PRESETS.russian, 16],
])('%s is playable, and placed in varied ways', (_, rules, variety) => {
  expect(checkFit(rules)).toEqual({ ok: true });
  const fleets = Array.from({ length: 16 }, (_, seed) => randomFleet(rules, seededRandom(`${seed}`)));
  expect(fleets.map((fleet) => findFleetProblem(rules, fleet))).toEqual(times(16, null));
  expect(new Set(fleets.map(formatShips)).size).toBeGreaterThanOrEqual(variety);
});

function existsByBruteForce(rules, placed = []) {
  const length = rules.fleet[placed.length];
  if (length === undefined) return true;
  const partial = { ...rules, fleet: rules.fleet.slice(0, placed.length + 1) };
  return placementsOf(rules, length).some(
    (ship) => !findFleetProblem(partial, [...placed, ship]) && existsByBruteForce(rules, [...placed, ship]),
  );
}

test('a fleet is accepted exactly when a layout exists, and can then be placed', () => {
  const side = fc.integer({ min: 1, max: 5 });
  const lengths = fc.array(fc.integer({ min: 2, max: 5 }), { minLength: 1, maxLength: 5 });
  const property = fc.property(side, side, lengths, fc.boolean(), (width, height, fleet, touching) => {
    const rules = layout(width, height, fleet.toSorted().reverse(), touching);
    const fits = checkFit(rules).ok;
    expect(fits).toBe(existsByBruteForce(rules));
    if (fits) expect(findFleetProblem(rules, randomFleet(rules, seededRandom('any')))).toBeNull();
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});
