import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS, PRESET_NAMES, PRESETS } from '../index.ts';
import { anyRules, playOut } from './testing/games.ts';

test.each(LEVELS)('%s plays only legal moves, to the end, under any rules', (level) => {
  fc.assert(
    fc.property(anyRules(7, 5), fc.string(), (rules, seed) => {
      expect(playOut(rules, [level, level], seed).game.ending?.reason).toBe('sunk');
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each(PRESET_NAMES)('every level finishes a game of %s', (preset) => {
  for (const level of LEVELS) {
    expect(playOut(PRESETS[preset], [level, level], preset).game.ending?.reason).toBe('sunk');
  }
});
