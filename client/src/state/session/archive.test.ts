import { expect, onTestFinished, test, vi } from 'vitest';
import { deviceClock } from '../browser/clock.ts';
import { pass } from '../testing/page.ts';
import { gatherArchive } from './archive.ts';

/** A player whose games come one a page. */
const ownerOf = (token, rooms, lists = {}) => ({
  token,
  link: {
    async send(command, { before }) {
      if (command === 'player:dailies') return { ok: true, days: lists.days ?? [], next: null };
      const index = Number(before);
      const next = index + 1 < rooms.length ? String(index + 1) : null;
      return { ok: true, games: [{ room: rooms[index] }], tournaments: [], groups: [], ...lists, next };
    },
  },
});

/** `statuses` are the server's first answers, in turn. A record says what was asked for, and by whom. */
function gather(owners, statuses = []) {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', async (path, { headers }) => {
    const status = statuses.shift() ?? 200;
    const json = async () => `${path} ${headers.Authorization}`;
    return { ok: status === 200, status, headers: new Headers({ 'Retry-After': '3' }), json };
  });
  onTestFinished(() => void vi.unstubAllGlobals().useRealTimers());
  return gatherArchive(owners, {
    clock: deviceClock(),
    signal: new AbortController().signal,
    onprogress: () => undefined,
  });
}

test('every game is gathered once, as its player, after waiting out a limit', async () => {
  const gathering = gather([ownerOf('me', ['A', 'B']), ownerOf('guest', ['B', 'C'])], [200, 429]);
  await pass(3_000);
  expect((await gathering).games.map(({ record }) => record)).toEqual([
    'api/games/A Bearer me',
    'api/games/B Bearer me',
    'api/games/C Bearer guest',
  ]);
});

test('tournaments, groups and days are in the file, and a running race says what is withheld and until when', async () => {
  const tournaments = [{ code: 'T', format: 'race', phase: 'running', endsAt: 99 }];
  expect(
    await gather([ownerOf('me', ['A', 'B'], { tournaments, groups: [{ code: 'G' }], days: [{ day: 'D' }] })]),
  ).toMatchObject({
    tournaments: [{ record: 'api/tournaments/T Bearer me', withheld: { until: 99 } }],
    groups: [{ record: 'api/groups/G Bearer me', progress: 'api/groups/G/progress Bearer me' }],
    days: [{ day: 'D' }],
  });
});

test('a record that cannot be read fails the whole download', async () => {
  await expect(gather([ownerOf('me', ['A', 'B'])], [200, 503])).rejects.toThrow('games/B');
});
