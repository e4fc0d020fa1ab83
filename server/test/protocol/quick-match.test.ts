import { replay, type ListedRoom, type Preset, type Snapshot } from '@plouf/shared';
import { beforeEach, expect, test } from 'vitest';
import { SEARCH_KEPT_MS } from '../../src/rooms/searches.ts';
import { Client, Duel, inspect, LocalServer, readGame, times } from '../support/index.ts';

let server: LocalServer;
beforeEach(async () => void (server = await LocalServer.start()));

const find = async (client: Client, preset?: Preset, id?: string): Promise<Snapshot> =>
  (await client.must('room:find', { preset, id })).snapshot;

test('the first finder waits in a listed room with a 30 s clock, and the second sits opposite', async () => {
  const [anne, bob] = [new Client(server), new Client(server, { name: 'Bob' })];
  const waiting = await find(anne, 'classic');
  expect(replay(waiting.events)).toMatchObject({
    phase: 'waiting',
    preset: 'classic',
    rules: { turnSeconds: 30 },
  });
  expect(await (await fetch(`${server.url}api/rooms`)).json()).toMatchObject({
    rooms: [{ room: waiting.room }],
  });
  expect(await find(bob, 'classic')).toMatchObject({ room: waiting.room, seat: 1 });
  expect(await anne.sees('joined')).toMatchObject({ seat: 1, name: 'Bob' });
});

test('nobody is paired with themselves, across presets, or into a room made for a friend', async () => {
  const anne = new Client(server);
  const invitation = await new Client(server).create({
    mode: 'duel',
    listed: true,
    rules: { turnSeconds: 30 },
  });
  const { room } = await find(anne);
  expect(room).not.toBe(invitation);
  expect(await find(new Client(server, { token: anne.token }))).toMatchObject({ room, seat: 0 });
  expect(await find(new Client(server), 'river')).toMatchObject({ seat: 0 });
});

test.each(['left', 'cancelled'])('a finder who has %s is not given to anybody', async (how) => {
  const anne = new Client(server);
  const { room } = await find(anne);
  await (how === 'left' ? anne.must('room:leave', {}) : anne.must('game:resign', { room }));
  const next = await find(new Client(server));
  expect(next.seat).toBe(0);
  expect((await readGame(server, room)).ending?.reason).toBe('cancelled');
  expect(await find(new Client(server))).toMatchObject({ room: next.room, seat: 1 });
});

test('the same id gives the same room to the host and to the guest, though another finder waits', async () => {
  const players = [new Client(server), new Client(server)];
  const { room } = await find(players[0]!, 'express', 'once');
  await find(players[1]!, 'express', 'once');
  await find(new Client(server));
  for (const [seat, player] of players.entries())
    expect(await find(player, 'express', 'once')).toMatchObject({ room, seat });
});

test('an id that led to the finder’s own waiting room still leads there once a stranger has come', async () => {
  const anne = new Client(server);
  const { room } = await find(anne, 'express', 'first tab');
  await find(anne, 'express', 'second tab');
  await find(new Client(server));
  await server.restart();
  for (const id of ['first tab', 'second tab'])
    expect(await find(new Client(server, { token: anne.token }), 'express', id)).toMatchObject({
      room,
      seat: 0,
    });
});

test('the same id may be used for a search and for a room of one’s own', async () => {
  const anne = new Client(server);
  const solo = await anne.create({ mode: 'solo', id: '1' });
  expect(replay((await find(anne, 'express', '1')).events).mode).toBe('duel');
  expect(await anne.create({ mode: 'solo', id: '1' })).toBe(solo);
});

test('thirty finders at once make fifteen pairs', async () => {
  const clients = await Promise.all(times(30, () => new Client(server).connected()));
  const snapshots = await Promise.all(clients.map((client) => find(client)));
  expect(new Set(snapshots.map(({ room }) => room)).size).toBe(15);
  expect(new Set(snapshots.map(({ room, seat }) => `${room}${seat}`)).size).toBe(30);
});

test('an unreadable waiting room does not block the queue', async () => {
  const anne = new Client(server);
  await find(anne);
  anne.socket.disconnect();
  await (await inspect(server.env.DATABASE_URL)).updateTable('log').set({ events: '{' }).execute();
  await server.restart();
  expect(await find(new Client(server))).toMatchObject({ seat: 0 });
});

const liveCodes = async (): Promise<string[]> =>
  ((await (await fetch(`${server.url}api/rooms`)).json()) as { rooms: ListedRoom[] }).rooms.map(
    ({ room }) => room,
  );

test('a search that was left is off the list, and a stranger who still joins it starts no game', async () => {
  const anne = new Client(server);
  const { room, events } = await find(anne);
  expect(events[0]).toMatchObject({ type: 'created', quick: true });
  await anne.must('room:leave', {});
  expect(await liveCodes()).toEqual([]);
  expect(await new Client(server).answerTo('room:join', { room })).toBe('wrong-phase');
  expect((await readGame(server, room)).ending).toMatchObject({ reason: 'cancelled', winner: null });
});

test('a search outlives a reload, and ends by itself once its host has stayed away', async () => {
  const anne = new Client(server);
  const { room } = await find(anne);
  const phaseAfter = async (awayMs: number): Promise<string> => {
    await anne.must('room:leave', {});
    server.now += awayMs;
    await server.upkeep();
    return replay((await anne.must('room:join', { room })).snapshot.events).phase;
  };
  expect(await phaseAfter(SEARCH_KEPT_MS - 1)).toBe('waiting');
  expect(await liveCodes()).toEqual([room]);
  expect(await phaseAfter(SEARCH_KEPT_MS)).toBe('ended');
});

test('cancelling is safe to repeat, and is refused once the battle has begun', async () => {
  const early = await Duel.seat(server);
  const cancel = ({ room, players }: Duel) => players[0].send('game:cancel', { room });
  const first = await cancel(early);
  expect(first).toMatchObject({ events: [{ type: 'ended', reason: 'cancelled', winner: null }] });
  expect(await cancel(early)).toEqual(first);
  const late = await Duel.start(server);
  expect(await cancel(late)).toMatchObject({ error: { code: 'wrong-phase' } });
  expect((await readGame(server, late.room)).phase).toBe('battle');
});
