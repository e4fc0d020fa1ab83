import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allCells,
  covers,
  pick,
  PRESETS,
  radarCount,
  randomFleet,
  resolveShot,
  seededRandom,
  shuffled,
  type Rules,
  type Shot,
} from '../index.ts';
import { Budget } from './budget.ts';
import { countExactly } from './count.ts';
import { evidenceOf, untriedCells } from './evidence.ts';
import { oddsOf, type Knowledge } from './index.ts';
import { canHoldShip, listLayouts } from './layouts.ts';
import { sampleLayouts } from './sample.ts';
import { chancesOf } from './tally.ts';
import { anyRules } from './testing/games.ts';
import { allFleets, positionWith, wouldAnswer } from './testing/positions.ts';
import reference from './testing/reference.json' with { type: 'json' };

/** Some shots and scans at random. With `lying`, the last of each is answered from another fleet. */
function randomKnowledge(rules: Rules, seed: string, shotCount: number, lying = false): Knowledge {
  const random = seededRandom(seed);
  const [fleet, another] = [randomFleet(rules, random), randomFleet(rules, random)];
  const cells = shuffled(allCells(rules), random).slice(0, shotCount);
  const shots: Shot[] = [];
  for (const cell of cells) {
    shots.push(resolveShot(rules.reveal, lying && cell === cells.at(-1) ? another : fleet, shots, cell));
  }
  const scans = Array.from({ length: random(3) }, (_, rank) => {
    const cell = pick(allCells(rules), random);
    return { cell, count: radarCount(rules, lying && rank === 1 ? another : fleet, cell) };
  });
  return { rules, shots, scans };
}

describe('the counts of an independent program are reproduced', () => {
  test.each(reference.positions)('$name', ({ rules, shots, layouts, cells }) => {
    const odds = cells.map((row) => row.split(' ').map((count) => Number(count) / Number(layouts)));
    expect(oddsOf(positionWith(rules, shots))).toEqual(
      layouts === '0' ? null : { exact: true, layouts, odds },
    );
  });

  test.each(reference.counts.slice(0, -1))(
    '$layouts layouts on $rules.width x $rules.height',
    ({ rules, layouts }) => {
      expect(oddsOf(positionWith(rules, ''))?.layouts ?? '0').toBe(layouts);
    },
  );

  test('the layouts of russian, too many to count, are estimated within 3%', () => {
    const { rules, layouts } = reference.counts.at(-1)!;
    const random = seededRandom('russian');
    // A budget of no steps allows one walk, whose weight is on average the number of layouts.
    const evidence = evidenceOf(positionWith(rules, ''))!;
    const walks = Array.from(
      { length: 4000 },
      () => sampleLayouts(evidence, new Budget(0), random)?.total ?? 0,
    );
    expect(Math.abs(walks.reduce((a, b) => a + b) / walks.length / Number(layouts) - 1)).toBeLessThan(0.03);
  });
});

test('counting, listing and searching agree with brute force, under any rules and for false answers too', () => {
  const seen = { possible: 0, impossible: 0 };
  const small = anyRules(5, 5).filter(
    (rules) => rules.width * rules.height <= (rules.fleet.length > 3 ? 16 : 25),
  );
  fc.assert(
    fc.property(small, fc.string(), fc.nat(12), fc.boolean(), (rules, seed, shotCount, lying) => {
      const knowledge = randomKnowledge(rules, seed, shotCount, lying);
      const fleets = allFleets(rules).filter((fleet) => wouldAnswer(fleet, knowledge));
      seen[fleets.length > 0 ? 'possible' : 'impossible']++;
      const known = oddsOf(knowledge);
      if (fleets.length === 0) return void expect(known).toBeNull();

      const chances = allCells(rules).map(
        (cell) => fleets.filter((fleet) => fleet.some((ship) => covers(ship, cell))).length / fleets.length,
      );
      expect({ ...known, odds: known?.odds.flat() }).toEqual({
        exact: true,
        layouts: `${fleets.length}`,
        odds: chances,
      });
      const evidence = evidenceOf(knowledge)!;
      expect(listLayouts(evidence, new Budget(Infinity))).toHaveLength(fleets.length);
      const untried = untriedCells(evidence);
      expect(untried.filter((cell) => canHoldShip(evidence, cell, new Budget(Infinity)))).toEqual(
        untried.filter((cell) => chances[cell] > 0),
      );
    }),
    { seed: 2, numRuns: 1000 },
  );
  expect(Math.min(seen.possible, seen.impossible)).toBeGreaterThan(50);
});

test.each<[string, Partial<Rules>]>([
  ['classic', {}],
  ['classic without wrecks', { reveal: 'result' }],
  ['russian', PRESETS.russian],
])('sampling comes within 0.04 of the exact odds on %s', (name, changes) => {
  const evidence = evidenceOf(randomKnowledge({ ...PRESETS.classic, ...changes }, name, 50))!;
  const exact = chancesOf(evidence.chart, countExactly(evidence, new Budget(Infinity))!);
  const sampled = chancesOf(
    evidence.chart,
    sampleLayouts(evidence, new Budget(40_000_000), seededRandom(name))!,
  );
  expect(Math.max(...exact.map((chance, cell) => Math.abs(chance - sampled[cell])))).toBeLessThan(0.04);
});

test.each<[string, Partial<Rules>]>([
  ['russian', PRESETS.russian],
  [
    '26 x 26 with 20 ships',
    { width: 26, height: 26, fleet: [10, 8, 5, 3, 2].flatMap((length) => Array(4).fill(length)) },
  ],
])('beyond the budget, the odds of %s are marked as an estimate and add up to the fleet', (name, changes) => {
  const rules = { ...PRESETS.classic, ...changes };
  const known = oddsOf(randomKnowledge(rules, name, 3))!;
  expect(known).toEqual({ exact: false, odds: expect.any(Array) });
  expect(known.odds.flat().reduce((a, b) => a + b)).toBeCloseTo(rules.fleet.reduce((a, b) => a + b));
});

test.each(['D4+ G7+ C8+', 'D4+ E7+ F3+ G6+', 'D4+ E7+ F3+ G6+ C5+'])(
  'classic is counted exactly even with scattered hits, which have the most explanations: %s',
  (shots) => expect(oddsOf(positionWith({}, shots))?.exact).toBe(true),
);

test('changing the odds that were handed out does not change the next ones', () => {
  const position = positionWith(PRESETS.river, '7');
  oddsOf(position)!.odds[0].fill(9);
  expect(oddsOf(position)!.odds[0][0]).toBe(76 / 180);
});
