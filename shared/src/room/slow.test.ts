import { expect, test } from 'vitest';
import { resolveTournamentRules } from '../tournament/setup.ts';
import { claimAt, DAY_MS } from './claim.ts';
import { EMPTY_GAME } from './game.ts';
import { PRESETS } from '../game/presets.ts';
import { resolveRules, rulesKey } from '../game/rules.ts';

const rules = { turnDays: 3 };

test('a clock in days is for duels outside tournaments, and leaves the rules what they are', () => {
  const duel = resolveRules({ mode: 'duel', preset: 'salvo', rules });
  expect(duel).toMatchObject({ preset: 'salvo', rules });
  expect(rulesKey(duel.rules)).toBe(rulesKey(PRESETS.salvo));
  expect(resolveRules({ mode: 'computer', rules }).rules).toStrictEqual(PRESETS.express);
  for (const format of ['race', 'duels'] as const)
    expect(resolveTournamentRules(format, { rules }).error.code).toBe('bad-rules');
});

test.each([
  ['whoever is online', { offlineSince: [null, null], upSince: 0 }, 0],
  ['whoever is away', { offlineSince: [5, 5], upSince: 0 }, 0],
  ['a restart adds only its length', { offlineSince: [5, 5], upSince: 2 * DAY_MS, downMs: 60_000 }, 60_000],
])('the days run from when the move became owed: %s', (_, attendance, extraMs) => {
  const game = {
    ...EMPTY_GAME,
    rules: { ...PRESETS.express, ...rules },
    phase: 'battle',
    turn: 1,
    owedSince: 1000,
  };
  expect(claimAt(game, attendance)).toBe(1000 + 3 * DAY_MS + extraMs);
});
