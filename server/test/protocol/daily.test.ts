import { PRESETS, shipCells } from '@plouf/shared';
import { expect, test, vi } from 'vitest';
import { Client, LocalServer, times, until } from '../support/index.ts';
import { lastState, readTournament, sweep } from '../support/lesson.ts';

vi.stubEnv('TZ', 'Europe/Paris');

const HOUR_MS = 3_600_000;
const startAt = (time: string): Promise<LocalServer> => LocalServer.start({}, { now: Date.parse(time) });

async function enterToday(client: Client) {
  const { code } = (await client.must('tournament:daily', {})).tournament;
  await client.must('tournament:join', { code });
  return { code, snapshot: (await client.must('tournament:next', { code })).snapshot };
}

/** Looks at today's fleet with a token of its own, which is the way to play few shots. */
async function scout(server: LocalServer) {
  const client = new Client(server);
  const { room } = (await enterToday(client)).snapshot;
  return (await client.must('game:resign', { room })).events[0].fleets[1].ships.flatMap(shipCells);
}

test('everyone gets the same classic board, and sees a spread with no name', async () => {
  const server = await startAt('2026-12-24T23:30Z');
  const [anne, bob, ...others] = times(5, () => new Client(server, { name: 'Secret' }));
  const replies = await Promise.all(
    [anne, bob, ...others].map((client) => client.must('tournament:daily', {})),
  );
  const { tournament, me } = replies[0];
  const { code } = tournament;
  expect(new Set(replies.map((reply) => reply.tournament.code)).size).toBe(1);
  expect(tournament).toMatchObject({
    day: '2026-12-25',
    phase: 'running',
    rules: PRESETS.classic,
    spread: {},
    endsAt: Date.parse('2026-12-26T00:00Z'),
  });
  expect(me).toEqual({ host: false, entrant: null, waiting: false, streak: 0 });

  const cells = await scout(server);
  for (const client of [anne, bob]) await sweep(client, (await enterToday(client)).snapshot, cells);
  await until(() => lastState(others[0])?.spread[17] === 2);
  const mine = await anne.must('tournament:daily', {});
  expect([mine.tournament.entrants, mine.tournament.spread]).toEqual([[], { 17: 2 }]);
  expect(mine.me).toMatchObject({ streak: 1, shots: 17 });
  expect(await anne.answerTo('tournament:next', { code })).toBe('wrong-phase');
  expect(await anne.answerTo('tournament:end', { code })).toBe('not-host');
  expect(await bob.answerTo('room:watch', { room: mine.me.room })).toBe('sealed');

  server.now = tournament.endsAt;
  expect(await readTournament(server, code)).toMatchObject({
    games: [],
    tournament: { entrants: [], phase: 'closed' },
  });
  expect(await (await fetch(`${server.url}api/tournaments/${code}/results.csv`)).text()).not.toContain(
    'Secret',
  );
});

test('a board begun before midnight counts for an hour more, and the streak runs over a change of clocks', async () => {
  const server = await startAt('2027-03-27T23:30+01:00');
  const [anne, slow] = [new Client(server), new Client(server)];
  const streak = async (): Promise<number> => (await anne.must('tournament:daily', {})).me.streak;
  const [saturday, late, cells] = [await enterToday(anne), await enterToday(slow), await scout(server)];

  server.now += HOUR_MS;
  expect(await new Client(server).answerTo('tournament:join', { code: saturday.code })).toBe('wrong-phase');
  await sweep(anne, (await enterToday(anne)).snapshot, await scout(server));
  await sweep(anne, saturday.snapshot, cells);
  expect(await streak()).toBe(2);

  server.now += HOUR_MS / 2;
  await sweep(slow, late.snapshot, cells);
  expect((await readTournament(server, saturday.code)).tournament.spread).toEqual({ 17: 1 });
  expect((await slow.must('tournament:daily', {})).me.streak).toBe(0);

  server.now = Date.parse('2027-03-29T23:59+02:00');
  expect(await streak()).toBe(2);
  server.now += 60_000;
  expect(await streak()).toBe(0);
});
