import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS, PRESETS, type Rules } from '../../index.ts';
import { anyRules, playOut } from '../testing/games.ts';

test.each(LEVELS)('%s plays only legal moves, to the end, under any rules', (level) => {
  fc.assert(
    fc.property(anyRules(7, 5), fc.string(), (rules, seed) => {
      expect(playOut(rules, [level, level], seed).game.ending?.reason).toBe('sunk');
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each(LEVELS)('%s finishes on the smallest grid and on the largest', (level) => {
  const fleet = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].flatMap((length) => [length, length]);
  for (const size of [
    { width: 1, height: 1, fleet: [1] },
    { width: 26, height: 26, fleet },
  ]) {
    const rules: Rules = { ...PRESETS.salvo, ...size, reveal: 'result', powers: ['blast', 'radar'] };
    expect(playOut(rules, ['easy', level], 'size').game.ending?.reason).toBe('sunk');
  }
});
