import { other, replay } from '@plouf/shared';
import { beforeEach, expect, test } from 'vitest';
import { Client, Duel, FLEET, LocalServer, readGame, SMALL, until } from '../support/index.ts';

let server: LocalServer;
beforeEach(async () => void (server = await LocalServer.start()));

test('two offers open a room with the same rules and seats, the score, and the other player to start', async () => {
  const duel = await Duel.start(server, { rules: { reveal: 'result' } });
  const { room, players } = duel;
  const spectator = new Client(server);
  await spectator.must('room:watch', { room });
  const winner = await duel.finish();
  expect((await players[1].must('game:rematch', { room })).events[0]).not.toHaveProperty('room');
  await players[0].must('game:rematch', { room });
  const next = await until(
    () => spectator.pushed.flatMap((event) => (event.type === 'rematch' && event.room) || [])[0],
  );

  expect(await spectator.answerTo('room:join', { room: next })).toBe('room-full');
  for (const [seat, player] of players.entries()) {
    expect((await player.must('room:join', { room: next })).snapshot).toMatchObject({ seat, fleet: null });
    await player.must('game:place', { room: next, ships: FLEET });
  }
  expect(await readGame(server, next)).toMatchObject({
    rules: (await readGame(server, room)).rules,
    players: [{ name: 'Anne' }, { name: 'Bob' }],
    previous: { room, wins: winner === 0 ? [1, 0] : [0, 1] },
    turn: other(winner),
  });
});

test.each(['solo', 'computer'] as const)(
  'the computer agrees at once in %s mode, and hides a new fleet',
  async (mode) => {
    const client = new Client(server);
    const room = await client.create({ mode, level: 'easy', rules: SMALL });
    await client.must('game:resign', { room });
    await client.must('game:rematch', { room });
    const first = await readGame(server, room);
    const second = replay((await client.must('room:join', { room: first.rematch! })).snapshot.events);
    expect(second).toMatchObject({
      mode,
      players: first.players,
      phase: mode === 'solo' ? 'battle' : 'placing',
    });
    expect(second.commitments[1]).not.toBe(first.commitments[1]);
  },
);

test('a new name holds in the rematch, across a restart, and a program is still labelled there', async () => {
  const [anne, bot] = [new Client(server, { name: 'Anne' }), new Client(server, { name: 'R2', bot: true })];
  const room = await anne.create({ mode: 'duel' });
  await bot.must('room:join', { room });
  await anne.must('game:cancel', { room });
  await anne.must('game:rematch', { room, name: ' Annie ' });
  await server.restart();
  await new Client(server, { token: bot.token }).must('game:rematch', { room, name: '\u2800' });
  const first = await readGame(server, room);
  expect(first.players).toEqual([{ name: 'Anne' }, { name: 'R2', bot: true }]);
  expect((await readGame(server, first.rematch!)).players).toEqual([
    { name: 'Annie' },
    { name: 'R2', bot: true },
  ]);
});
