import fc from 'fast-check';
import { expect, test } from 'vitest';
import { covers, LEVELS, POWERS, PRESET_NAMES } from '../index.ts';
import { fleetOf } from '../testing/index.ts';
import { answerQuery } from './index.ts';
import { shotsOf } from './testing/positions.ts';

const river = (shots: string, more?: object) => ({ preset: 'river', shots: shotsOf(shots), ...more });

test('the answer is a shot alone, unless the odds are asked for', () => {
  expect(answerQuery(river('0 1+'))).toEqual({ shot: { x: 2, y: 0 } });
  expect(answerQuery(river('7', { odds: true }))).toMatchObject({
    exact: true,
    layouts: '180',
    odds: [expect.any(Array)],
  });
});

test.each(LEVELS)('%s gives one untried cell, even where the rules have salvos and powers', (level) => {
  const rules = { width: 2, height: 2, fleet: [1], turn: 'salvo', powers: POWERS };
  expect(answerQuery({ rules, level, shots: shotsOf('A1 B1 A2') })).toEqual({ shot: { x: 1, y: 1 } });
});

test('a radar count narrows the odds', () => {
  const query = {
    rules: { width: 6, height: 1, fleet: [2] },
    shots: [],
    scans: [{ cell: { x: 1, y: 0 }, count: 1 }],
  };
  expect(answerQuery({ ...query, odds: true })).toMatchObject({ layouts: '1', odds: [[0, 0, 1, 1, 0, 0]] });
});

test('a player on paper may leave out the wrecks', () => {
  expect(
    answerQuery({ rules: { width: 5, height: 1, fleet: [2, 1] }, shots: shotsOf('0+ 1= 2'), odds: true }),
  ).toMatchObject({
    odds: [[1, 1, 0, 0.5, 0.5]],
  });
});

test.each<[string, unknown, string]>([
  ['a list', [], 'bad-request'],
  ['no shots', {}, 'bad-request'],
  ['an unknown preset', { preset: 'ocean', shots: [] }, 'bad-request'],
  ['a number as a seed', river('', { seed: 1 }), 'bad-request'],
  ['a grid too wide', { rules: { width: 27 }, shots: [] }, 'bad-rules'],
  ['a shot off the grid', river('15'), 'off-grid'],
  ['a scan off the grid', river('', { scans: [{ cell: { x: 0, y: 1 }, count: 0 }] }), 'off-grid'],
  ['a cell fired at twice', river('3 3'), 'already-fired'],
  ['a fleet with no layout', { rules: { width: 5, height: 5, touching: false }, shots: [] }, 'impossible'],
  ['a walled-in hit', river('1 0+'), 'impossible'],
  ['a walled-in hit, whatever the level', river('1 0+', { level: 'easy' }), 'impossible'],
  ['a wreck that was not hit all over', river('1=0-1'), 'impossible'],
  ['a wreck away from its shot', river('0+ 1=5-6'), 'impossible'],
  ['two wrecks of the one ship of 2', river('0+ 1=0-1 5+ 6=5-6'), 'impossible'],
  ['no room left for the longest ship', river('3 7 11'), 'impossible'],
  [
    'a radar count too high',
    { preset: 'arsenal', shots: [], scans: [{ cell: { x: 0, y: 0 }, count: 5 }] },
    'impossible',
  ],
  [
    'a game that is over',
    { rules: { width: 2, height: 1, fleet: [1] }, shots: shotsOf('0=0') },
    'wrong-phase',
  ],
])('%s is refused', (_, query, code) => {
  expect(answerQuery(query)).toMatchObject({ error: { code, message: expect.stringMatching(/\.$/) } });
});

test('anything at all gets a shot or a refusal, never an exception', () => {
  const mostly = <T>(usual: fc.Arbitrary<T>) =>
    fc.oneof(
      { weight: 30, arbitrary: usual },
      fc.anything({ withTypedArray: true }),
      fc.constantFrom(1e308, -1, 0.5, 2 ** 53),
    );
  const number = mostly(fc.nat(3));
  const cell = { x: number, y: number };
  const ship = fc.record({ ...cell, length: number, direction: mostly(fc.constantFrom('across', 'down')) });
  const result = mostly(fc.constantFrom('miss', 'hit', 'sunk'));
  const side = mostly(fc.integer({ min: 3, max: 5 }));
  const query = fc.record(
    {
      preset: mostly(fc.constantFrom(...PRESET_NAMES)),
      rules: mostly(
        fc.record({
          width: side,
          height: side,
          fleet: fc.array(mostly(fc.integer({ min: 1, max: 3 })), { minLength: 1, maxLength: 4 }),
        }),
      ),
      shots: mostly(
        fc.array(
          fc.oneof(fc.record({ ...cell, result }), fc.record({ ...cell, result, ship, length: number })),
          { maxLength: 4 },
        ),
      ),
      scans: mostly(fc.array(fc.record({ cell: fc.record(cell), count: number }), { maxLength: 2 })),
      level: mostly(fc.constantFrom(...LEVELS)),
      odds: mostly(fc.boolean()),
    },
    { requiredKeys: ['rules', 'shots'] },
  );
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(mostly(query), (input) => {
      const answer = answerQuery(input);
      outcomes.add('error' in answer ? answer.error.code : 'shot');
    }),
    { seed: 3, numRuns: 3000 },
  );
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['shot', 'bad-request', 'bad-rules', 'off-grid', 'impossible']),
  );
});

test.each<[object, string, object]>([
  [{ presett: 'classic', shots: [] }, 'field ignored: presett', { shot: expect.anything() }],
  [{ presett: 'classic', shots: shotsOf('J10') }, 'field ignored: presett', { error: { code: 'off-grid' } }],
  [{ shot: [] }, 'field ignored: shot', { error: { code: 'bad-request' } }],
  [{ shots: [], constructor: 1 }, 'field ignored: constructor', { shot: expect.anything() }],
  [
    { rules: { widht: 9 }, shots: [{ x: 0, y: 0, result: 'hit', lenght: 2 }] },
    'fields ignored: rules.widht, shots.0.lenght',
    { shot: expect.anything() },
  ],
  [{ shots: [], ...[...'abcdefg'] }, 'fields ignored: 0, 1, 2, 3, 4 and 2 more', { shot: expect.anything() }],
])('an unknown field is named in a warning, and changes nothing else: %j', (query, warning, answer) => {
  expect(answerQuery(query)).toMatchObject({ ...answer, warning: `Unknown ${warning}.` });
});

test('against people, a fleet that was seen is tried first, and by default it is not', () => {
  const fleet = fleetOf('A1-E1 J3-J6 A5-A7 C10-E10 I10-J10');
  const hits = (more: object) => {
    const answer = answerQuery({ preset: 'classic', shots: [], seen: [fleet, fleet, fleet], ...more });
    return 'shot' in answer && fleet.some((ship) => covers(ship, answer.shot));
  };
  expect([hits({ against: 'people' }), hits({ against: 'random' }), hits({})]).toEqual([true, false, false]);
});

test('`gameSeed` is `seed` unless it is given', () => {
  const shots = (more: (seed: string) => object) =>
    [...'abcdef'].map((seed) =>
      answerQuery({ preset: 'classic', shots: [], against: 'people', seed, ...more(seed) }),
    );
  expect(shots(() => ({}))).toEqual(shots((gameSeed) => ({ gameSeed })));
  expect(shots(() => ({}))).not.toEqual(shots(() => ({ gameSeed: 'z' })));
});

test.each<[object, string]>([
  [{ against: 'robots' }, 'bad-request'],
  [{ seen: Array(6).fill(fleetOf('0-3 4-6 7-8')) }, 'bad-request'],
  [{ seen: [fleetOf('0-3 4-6')] }, 'bad-fleet'],
  [{ seen: [fleetOf('0-3 4-6 14-15')] }, 'bad-fleet'],
])('%j is refused as %s', (more, code) => {
  expect(answerQuery(river('', { against: 'people', ...more }))).toMatchObject({ error: { code } });
});
