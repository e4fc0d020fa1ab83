import { expect, test } from 'vitest';
import { cleanName } from './name.ts';
import { freeName } from './same-name.ts';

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

test.each(['🇫🇷', '👩‍👩‍👧', '👍🏽', 'e\u0301', '🏴󠁧󠁢󠁳󠁣󠁴󠁿'])('a name is never cut inside %s', (symbol) => {
  expect(cleanName('x'.repeat(23) + symbol)).toBe('x'.repeat(23));
  expect(cleanName(`x${symbol}`)).toBe(`x${symbol}`);
});

test('a name that looks like one that is taken gets a number, within the length of a name', () => {
  const long = 'x'.repeat(24);
  const taken = ['Petit Crabe', 'Zoé', 'ZOÉ 2', long];
  const wanted = ['Petit  Crabe', 'Pеtit\u00A0Crabe', 'Zoe\u0301', 'Zoe', long];
  expect(wanted.map((name) => freeName(name, taken))).toEqual([
    'Petit  Crabe 2',
    'Pеtit\u00A0Crabe 2',
    'Zoe\u0301 3',
    'Zoe',
    `${'x'.repeat(22)} 2`,
  ]);
});
