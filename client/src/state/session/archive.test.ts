import { expect, onTestFinished, test, vi } from 'vitest';
import { deviceClock } from '../browser/clock.ts';
import { pass } from '../testing/page.ts';
import { gatherGames } from './archive.ts';
import type { Link } from './connection.svelte.ts';

/** A player whose games come one a page. */
const playerOf = (...rooms: string[]) =>
  ({
    send: async (_: string, { before }: { before: string | null }) => {
      const index = Number(before);
      const next = index + 1 < rooms.length ? String(index + 1) : null;
      return { ok: true, games: [{ room: rooms[index] }], next };
    },
  }) as unknown as Link;

/** `statuses` are the server's answers for the records, in turn. */
function gather(players: Link[], statuses: number[]) {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', async (path: string) => {
    const status = statuses.shift();
    return {
      ok: status === 200,
      status,
      headers: new Headers({ 'Retry-After': '3' }),
      json: async () => path,
    };
  });
  onTestFinished(() => void vi.unstubAllGlobals().useRealTimers());
  const { signal } = new AbortController();
  return gatherGames(players, { clock: deviceClock(), signal, onprogress: () => undefined });
}

test('every game is gathered once, after waiting out a limit, and a sealed one without its record', async () => {
  const gathering = gather([playerOf('A', 'B'), playerOf('B', 'C')], [200, 429, 200, 403]);
  await pass(3_000);
  expect(await gathering).toEqual([
    { room: 'A', record: 'api/games/A' },
    { room: 'B', record: 'api/games/B' },
    { room: 'C' },
  ]);
});

test('a record that cannot be read fails the whole download', async () => {
  await expect(gather([playerOf('A', 'B')], [200, 503])).rejects.toThrow('The record of B');
});
