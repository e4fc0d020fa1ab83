import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS } from '../../index.ts';
import { admiralShots, movesOf, reviewGame, summarize } from '../index.ts';
import { anyRules, playOut } from '../testing/games.ts';

test('the Admiral agrees with itself, though it does not always take the likeliest cell', () => {
  const { game } = playOut(PRESETS.classic, ['easy', 'expert'], 'admiral');
  const reviews = [...reviewGame(game.events, 1)];
  expect(summarize(reviews)).toMatchObject({ skill: 1, wasted: 0, exact: true });
  expect(reviews.some(({ chance, best }) => chance < best - 0.01)).toBe(true);
  expect(admiralShots(game.events, 1)).toBe(game.ending!.shots[1]);
  // The empty grid is the slowest to count, so it comes last.
  expect(reviews.at(-1)!.move).toBe(movesOf(game.events, 1)[0]);
  expect(summarize([...reviewGame(game.events, 0)]).skill).toBeLessThan(0.8);
});

test('under any rules, each move is reviewed once, in plain data, and no hit is called impossible', () => {
  fc.assert(
    fc.property(anyRules(6, 4), fc.string(), (rules, seed) => {
      const { events } = playOut(rules, ['easy', 'normal'], seed).game;
      const reviews = [...reviewGame(events, 0)];
      expect(reviews.map(({ move }) => move).sort((a, b) => a - b)).toEqual(movesOf(events, 0));
      expect(structuredClone(reviews)).toEqual(reviews);
      for (const { shots, chance, best, par } of reviews) {
        expect(shots.filter((shot) => shot.impossible && shot.result !== 'miss')).toEqual([]);
        expect(Math.max(chance, par)).toBeLessThanOrEqual(best + 1e-6);
      }
      expect(admiralShots(events, 0)).toBeGreaterThan(0);
    }),
    { seed: 5, numRuns: 40 },
  );
});
