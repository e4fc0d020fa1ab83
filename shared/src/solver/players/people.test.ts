import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  findFleetProblem,
  formatShips,
  isMove,
  PRESETS,
  replay,
  seededRandom,
  type Fleet,
  type GameEvent,
  type Rules,
} from '../../index.ts';
import { fleetOf, Table } from '../../testing/index.ts';
import { hideFleet, verifyRecord } from '../index.ts';
import { anyRules, finish, recordOf, shotsToSink } from '../testing/games.ts';
import stored from '../testing/records-v1.json' with { type: 'json' };
import { habitsOf } from './habits.ts';

const mean = (games: number, shots: (salt: string) => number): number =>
  Array.from({ length: games }, (_, game) => shots(`${game}`)).reduce((a, b) => a + b) / games;

const FLEET = fleetOf('B2-F2 C4-C7 H5-J5 E9-G9 H7-H8');

test.each([
  ['as it was', FLEET, 22],
  ['mirrored', fleetOf('E2-I2 H4-H7 A5-C5 D9-F9 C7-C8'), 28],
  ['with one ship moved', fleetOf('A10-E10 C4-C7 H5-J5 E9-G9 H7-H8'), 32],
])('a fleet that is used again %s is soon sunk', (_, fleet, most) => {
  expect(mean(10, (salt) => shotsToSink(PRESETS.classic, fleet, salt, [FLEET, FLEET, FLEET]))).toBeLessThan(
    most,
  );
  expect(mean(10, (salt) => shotsToSink(PRESETS.classic, fleet, salt))).toBeGreaterThan(36);
});

test.each([
  ['along the sides', ['A1-E1 J3-J6 A5-A7 C10-E10 I10-J10', 'A2-A6 D1-G1 J4-J6 D10-F10 J8-J9'], 'sides'],
  ['in the middle', ['C3-G3 C5-F5 E7-G7 H4-H6 C7-C8', 'D3-D7 F3-F6 E8-G8 H3-H5 C4-C5'], 'random'],
] as const)('from fleets %s, it learns what to expect of new ones', (_, fleets, habit) => {
  const priorOf = (seen: Fleet[]): number =>
    habitsOf(PRESETS.classic, seen)[['random', 'people', 'sides'].indexOf(habit)].prior;
  expect(priorOf(fleets.map((text) => fleetOf(text)))).toBeGreaterThan(priorOf([]) + 0.3);
});

test('hugging the sides does not pay', () => {
  const fleet = fleetOf('A1-E1 J3-J6 A5-A7 C10-E10 I10-J10');
  expect(mean(20, (salt) => shotsToSink(PRESETS.classic, fleet, salt))).toBeLessThan(45);
});

test('the Admiral hides a legal fleet under any rules, even the tightest', () => {
  const packed: Rules = { ...PRESETS.classic, width: 6, height: 6, fleet: Array(12).fill(3) };
  fc.assert(
    fc.property(
      fc.oneof(anyRules(7, 5), fc.constantFrom(PRESETS.river, PRESETS.russian)),
      fc.string(),
      (rules, seed) => {
        expect(findFleetProblem(rules, hideFleet(rules, seededRandom(seed)))).toBeNull();
      },
    ),
    { seed: 3, numRuns: 60, examples: [[packed, '']] },
  );
});

test.each(['river', 'express', 'classic'] as const)('its fleets on %s seldom repeat', (preset) => {
  const random = seededRandom(preset);
  const fleets = Array.from({ length: 50 }, () => formatShips(hideFleet(PRESETS[preset], random)));
  expect(new Set(fleets).size).toBeGreaterThan(35);
});

test('a game begun in version 1 goes on in version 2, and each shot is rechecked in its own', () => {
  const events = stored['the Admiral on express'].events as GameEvent[];
  const table = new Table({ mode: 'duel' });
  Object.assign(table, { game: replay(events.slice(0, 14)), secrets: replay(events).ending!.fleets });
  const moves = finish(table, 'normal', 'upgrade').game.events.filter(isMove);
  expect(new Set(moves.map(({ solver }) => solver))).toEqual(new Set([undefined, 1, 2]));
  expect(verifyRecord(recordOf(table))).toEqual({ ok: true, computerFired: true, unchecked: [] });
});
