import { expect, test } from 'vitest';
import { matchPage, pagePath } from './routes.ts';

test.each([
  ['', 'home', ''],
  ['games', 'games', ''],
  ['help/', 'help', ''],
  ['r/abc234', 'room', 'abc234'],
  ['r/ABC234/', 'room', 'ABC234'],
  [pagePath('room', 'ABC234'), 'room', 'ABC234'],
])('"%s" is the page %s', (path, page, code) => {
  expect(matchPage(path)).toEqual({ page, code });
});

test.each(['r', 'r/', 'r/A/B', 'games/2', 'gamesx', 'nowhere', '/games'])('"%s" is no page', (path) => {
  expect(matchPage(path)).toBeNull();
});
