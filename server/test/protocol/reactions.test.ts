import { REACTION_GAP_MS } from '@plouf/shared';
import { beforeAll, expect, test } from 'vitest';
import { Client, Duel, LocalServer, readGame, until } from '../support/index.ts';

let server: LocalServer;
beforeAll(async () => void (server = await LocalServer.start()));

const reactionsTo = ({ heard }: Client): unknown[] =>
  heard.filter(([name]) => name === 'room:reaction').map(([, push]) => push);

test("a reaction reaches the room's other followers, and is not stored", async () => {
  const { room, players } = await Duel.start(server);
  const spectator = new Client(server);
  const { snapshot } = await spectator.must('room:watch', { room });
  expect(await players[1].send('room:react', { room, reaction: 'luck' })).toEqual({ ok: true });
  await until(() => reactionsTo(spectator).length > 0 && reactionsTo(players[0]).length > 0);
  const told = [{ room, seat: 1, reaction: 'luck' }];
  expect([spectator, ...players].map(reactionsTo)).toEqual([told, told, []]);
  expect((await readGame(server, room)).events).toEqual(snapshot.events);
});

test('only a seated player reacts, with one of the six, and once in two seconds from all their tabs', async () => {
  const { room, players } = await Duel.seat(server);
  const wow = { room, reaction: 'wow' } as const;
  expect(await new Client(server).answerTo('room:react', wow)).toBe('not-seated');
  expect(await players[0].answerTo('room:react', { room, reaction: 'you fool' })).toBe('bad-request');
  await players[0].must('room:react', wow);
  await players[1].must('room:react', wow);
  server.now += REACTION_GAP_MS - 300;
  expect(await new Client(server, { token: players[0].token }).send('room:react', wow)).toMatchObject({
    error: { code: 'rate-limited', retryMs: 300 },
  });
  server.now += 300;
  await players[0].must('room:react', wow);
});
