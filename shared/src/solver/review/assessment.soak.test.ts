import { expect, test } from 'vitest';
import { LEVELS, PRESET_NAMES, PRESETS, type Level, type Preset } from '../../index.ts';
import { assess, draftReview } from '../index.ts';
import { gameBy } from '../testing/games.ts';

function assessments(who: Level | 'random', preset: Preset, games: number) {
  return Array.from({ length: games }, (_, game) =>
    assess(draftReview(gameBy(who, PRESETS[preset], `${game}`), 0)),
  );
}

// A short game is noisier, so it takes more of them to know the mean within 3.
const GAMES: Partial<Record<Preset, number>> = { river: 200, express: 60 };

test.each(PRESET_NAMES)('on %s, random play averages within 10 of 0, and the Admiral 100', (preset) => {
  const mean = (who: Level | 'random', games: number): number =>
    assessments(who, preset, games).reduce((sum, { score }) => sum + score, 0) / games;
  expect(Math.abs(mean('random', GAMES[preset] ?? 6))).toBeLessThan(10);
  expect(mean('expert', 4)).toBeGreaterThanOrEqual(99);
});

test.each(['random', ...LEVELS] as const)('on classic, %s is mostly said to play like itself', (who) => {
  expect(
    assessments(who, 'classic', 8).filter(({ playedLike }) => playedLike === who).length,
  ).toBeGreaterThan(5);
});
