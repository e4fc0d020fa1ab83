import { expect, test } from 'vitest';
import { HAUTEUR, LARGEUR, resolveRules } from '../index.ts';

test('the default game is express, on a grid of LARGEUR by HAUTEUR', () => {
  expect(resolveRules({ mode: 'duel' })).toMatchObject({
    preset: 'express',
    rules: { width: LARGEUR, height: HAUTEUR, fleet: [4, 3, 3, 2, 2] },
  });
});

test.each([
  [{ width: 0 }, 'size'],
  [{ height: 27 }, 'size'],
  [{ fleet: [] }, 'ship-count'],
  [{ fleet: Array(21).fill(1) }, 'ship-count'],
  [{ fleet: [11] }, 'ship-length'],
  [{ fleet: [2, 0] }, 'ship-length'],
  [{ height: 1, powers: ['column'] }, 'line-power'],
  [{ width: 1, powers: ['row'] }, 'line-power'],
  [{ turnSeconds: 4 }, 'clock'],
  [{ turnSeconds: 601 }, 'clock'],
  [{ turnDays: 0 }, 'days'],
  [{ turnDays: 15 }, 'days'],
  [{ turnDays: 3, turnSeconds: 30 }, 'two-clocks'],
])('%j is out of range', (rules, reason) => {
  expect(resolveRules({ mode: 'duel', rules })).toMatchObject({ error: { code: 'bad-rules', reason } });
});

test('solo is always one shot a turn, and only a duel has a clock', () => {
  const request = { preset: 'russian', rules: { turnSeconds: 30 } } as const;
  expect(resolveRules({ ...request, mode: 'solo' }).rules).toMatchObject({
    turn: 'single',
    turnSeconds: null,
  });
  expect(resolveRules({ ...request, mode: 'computer' }).rules).toMatchObject({
    turn: 'streak',
    turnSeconds: null,
  });
  expect(resolveRules({ ...request, mode: 'duel' }).rules).toMatchObject({ turn: 'streak', turnSeconds: 30 });
});

test('rules are named after a preset when they are one, however they were asked for', () => {
  const classic = { width: 10, height: 10, fleet: [2, 3, 3, 4, 5] };
  expect(resolveRules({ mode: 'duel', rules: classic })).toMatchObject({
    preset: 'classic',
    rules: { fleet: [5, 4, 3, 3, 2] },
  });
  expect(resolveRules({ mode: 'solo', preset: 'russian' }).preset).toBe('russian');
  expect(resolveRules({ mode: 'duel', preset: 'classic', rules: { width: 9 } })).not.toHaveProperty('preset');
});
