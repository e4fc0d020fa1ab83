import { expect, test } from 'vitest';
import { parseLink } from './link.ts';

test.each([
  ['http://localhost:3000/r/AB2CD3', 'http://localhost:3000/', 'AB2CD3'],
  ['192.168.1.9:3000/r/ab2cd3/', 'http://192.168.1.9:3000/', 'AB2CD3'],
  [' <https://example.org/games/plouf/t/AB2CD3>. ', 'https://example.org/games/plouf/', 'AB2CD3'],
  ['https://example.org/r/AB2CD3?watch#secret', 'https://example.org/', 'AB2CD3'],
  ['https://example.org/daily', 'https://example.org/', null],
])('%s is a link', (typed, home, code) => {
  expect(parseLink(typed)).toEqual({ home: new URL(home), code });
});

test.each(['', 'AB2CD3', 'http://example.org/', 'http://example.org/r/AB2', 'ftp://example.org/r/AB2CD3'])(
  '“%s” is not',
  (typed) => expect(parseLink(typed)).toBeNull(),
);
