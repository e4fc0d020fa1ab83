import { expect, test } from 'vitest';
import { cleanName } from './name.ts';

test.each([
  '\u2800',
  '\u2800 \u2800',
  '\u3164',
  '\u115F\u1160',
  '\u200B',
  '\u0301',
  '\uFFFC',
  '\uFFF9',
  '\u{1D159}',
  '\u{E0041}',
])('a name that draws nothing is no name: %j', (typed) => expect(cleanName(typed)).toBe(''));

test.each(['⠃', 'e\u0301', '.', '👩‍🚀', '海', 'A\u2800B'])('%s is a name', (typed) => {
  expect(cleanName(typed)).toBe(typed);
});
