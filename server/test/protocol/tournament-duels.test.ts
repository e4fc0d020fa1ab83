import { replay } from '@plouf/shared';
import { MEET_AGAIN_MS } from '@plouf/shared/tournament';
import { beforeAll, expect, test } from 'vitest';
import { Client, FLEET, LocalServer, readGame, until } from '../support/index.ts';
import { lastState, Lesson, readTournament } from '../support/lesson.ts';

let server: LocalServer;
beforeAll(async () => void (server = await LocalServer.start()));

const DUELS = { format: 'duels' } as const;
const namesIn = async (room: string) =>
  (await readGame(server, room)).players.map((player) => player.name).sort();

test('those who wait are paired in an ordinary room that anyone can watch, and a win counts 1', async () => {
  const [lesson, anne, bob] = await Lesson.start(server, DUELS, 'Anne', 'Bob');
  const { code, host } = lesson;
  expect((await anne.must('tournament:next', { code })).me).toEqual({
    host: false,
    entrant: 1,
    waiting: true,
  });
  const room = await lesson.pair(bob);
  await until(() => lastState(anne)?.entrants.every((entrant) => entrant.room === room));
  expect((await anne.must('tournament:next', { code })).me).toMatchObject({ waiting: false, room });
  const { snapshot } = await host.must('room:watch', { room });
  expect(replay(snapshot.events)).toMatchObject({
    tournament: code,
    phase: 'placing',
    rules: { turnSeconds: 30 },
  });

  await lesson.settle(room, bob, anne);
  expect(await lesson.entrants()).toMatchObject([
    { name: 'Bob', rank: 1, score: 1, played: 1, resigned: 0, room: null },
    { name: 'Anne', rank: 2, score: 0, played: 1, resigned: 1, room: null },
  ]);
  expect((await readTournament(server, code)).games).toEqual([{ room, entrants: [1, 2], shots: [0, 0] }]);
  expect((await bob.must('tournament:watch', { code })).me.waiting).toBe(false);
});

test('two who have just met wait 10 s for somebody else, and then the other has the first shot', async () => {
  const [lesson, anne, bob, chloe, dan] = await Lesson.start(server, DUELS, 'Anne', 'Bob', 'Chloe', 'Dan');
  const { code } = lesson;
  const [first, others] = [await lesson.pair(anne, bob), await lesson.pair(chloe, dan)];
  await lesson.settle(first, anne, bob);
  for (const client of [anne, bob]) await client.must('tournament:next', { code });
  server.now += MEET_AGAIN_MS;
  const second = await lesson.pair(anne);
  await lesson.settle(second, anne, bob);
  const starterOf = (room) => readGame(server, room).then(({ players, first }) => players[first].name);
  expect([await starterOf(first), await starterOf(second)].sort()).toEqual(['Anne', 'Bob']);

  await lesson.settle(others, chloe, dan);
  expect(await namesIn(await lesson.pair(bob, anne, dan))).toContain('Dan');
});

test.each(['leaves', 'disconnects', 'follows another tournament'])(
  'an entrant who %s no longer waits',
  async (way) => {
    const [lesson, anne, bob, chloe] = await Lesson.start(server, DUELS, 'Anne', 'Bob', 'Chloe');
    await anne.must('tournament:next', { code: lesson.code });
    if (way === 'leaves') await anne.must('tournament:leave', {});
    else if (way === 'disconnects') anne.socket.disconnect();
    else await anne.must('tournament:create', DUELS);
    await until(() => lastState(bob)?.entrants.some(({ name, online }) => name === 'Anne' && !online));
    expect(await namesIn(await lesson.pair(bob, chloe))).toEqual(['Bob', 'Chloe']);
  },
);

test('a no-show counts for whoever claimed it', async () => {
  const [lesson, anne, bob] = await Lesson.start(server, DUELS, 'Anne', 'Bob');
  const room = await lesson.pair(anne, bob);
  await bob.must('game:place', { room, ships: FLEET });
  server.now += 150_000;
  expect((await bob.must('game:claim', { room })).events).toMatchObject([
    { reason: 'no-show', winner: null },
  ]);
  expect(await lesson.entrants()).toMatchObject([
    { name: 'Bob', score: 1 },
    { score: 0, played: 1 },
  ]);
});

test('a removed entrant resigns, and their rival is free in the very answer, with no point', async () => {
  const [lesson, anne, bob] = await Lesson.start(server, DUELS, 'Anne', 'Bob');
  const { code, host } = lesson;
  const room = await lesson.pair(anne, bob);
  for (const client of [anne, bob]) await client.must('game:place', { room, ships: FLEET });
  const { tournament } = await host.must('tournament:remove', { code, entrant: 1 });
  expect(tournament.entrants).toMatchObject([{ name: 'Bob', score: 0, room: null }]);
  expect(
    (await new Client(server, { token: anne.token }).must('tournament:watch', { code })).me,
  ).toMatchObject({ entrant: null, removed: true });
});

test('after a restart a pairing stands, and waiting must be asked for again', async () => {
  const [lesson, anne, bob, chloe] = await Lesson.start(server, DUELS, 'Anne', 'Bob', 'Chloe');
  const { code } = lesson;
  const room = await lesson.pair(anne, bob);
  await chloe.must('tournament:next', { code });
  await server.restart();
  const meOf = async ({ token }) =>
    (await new Client(server, { token }).must('tournament:watch', { code })).me;
  expect([await meOf(anne), await meOf(chloe)]).toMatchObject([{ room }, { entrant: 3, waiting: false }]);
});
