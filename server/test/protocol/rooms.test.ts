import { commitmentOf, findFleetProblem, PRESETS, replay, type Rules } from '@plouf/shared';
import { fleetOf } from '@plouf/shared/testing';
import { beforeAll, expect, test } from 'vitest';
import {
  Client,
  Duel,
  FLEET,
  LocalServer,
  readGame,
  SMALL,
  times,
  typesOf,
  until,
} from '../support/index.ts';

let server: LocalServer;
beforeAll(async () => void (server = await LocalServer.start()));

test.each([
  ['solo', 'created joined joined placed started'],
  ['computer', 'created joined joined placed'],
  ['duel', 'created joined'],
] as const)('a %s room opens with: %s', async (mode, types) => {
  const { snapshot } = await new Client(server).must('room:create', { mode });
  expect(typesOf(snapshot.events)).toBe(types);
  expect(snapshot).toMatchObject({ seat: 0, fleet: null, now: server.now });
  expect(snapshot.room).toMatch(/^[2-9A-HJKMNP-Z]{6}$/);
  expect(snapshot.presence).toEqual({ online: [true, mode !== 'duel'], spectators: 0, claimAt: null });
  expect(snapshot.events[0]).toMatchObject({ mode, preset: 'express', rules: PRESETS.express });
});

test('the same token and id give the same room, and another token or id another', async () => {
  const [anne, bob] = [new Client(server), new Client(server)];
  const room = await anne.create({ mode: 'solo', id: 'a\0' });
  expect(await anne.create({ mode: 'solo', id: 'a\0' })).toBe(room);
  expect(await anne.create({ mode: 'solo', id: 'b' })).not.toBe(room);
  expect(await bob.create({ mode: 'solo', id: 'a\0' })).not.toBe(room);
});

test('a name is trimmed and cut, a command may override it, and a player without one gets the same each time', async () => {
  const nameOf = async (client: Client, name?: string): Promise<string | undefined> =>
    replay((await client.must('room:create', { mode: 'duel', name })).snapshot.events).players[0]?.name;
  const named = new Client(server, { name: `  ${'é'.repeat(30)}` });
  expect(await nameOf(named)).toBe('é'.repeat(24));
  expect(await nameOf(named, ' Zo\0é ')).toBe('Zo é');
  const nameless = new Client(server);
  const generated = await nameOf(nameless);
  expect(generated).toMatch(/^\S+ \S+/);
  expect(await nameOf(new Client(server, { token: nameless.token, name: ' ' }))).toBe(generated);
});

test('a code is read in any letter case', async () => {
  const room = await new Client(server).create({ mode: 'duel' });
  const { snapshot } = await new Client(server).must('room:join', { room: room.toLowerCase() });
  expect(snapshot).toMatchObject({ room, seat: 1 });
});

test('the host may place before the guest comes, and started comes with the last fleet', async () => {
  const [host, guest] = [new Client(server), new Client(server)];
  const room = await host.create({ mode: 'duel', rules: SMALL });
  expect(typesOf((await host.must('game:place', { room, ships: FLEET })).events)).toBe('placed');
  await guest.must('room:join', { room });
  expect(typesOf((await guest.must('game:place', { room, ships: FLEET })).events)).toBe('placed started');
  await host.sees('started');
  expect(typesOf(host.pushed)).toBe('joined placed started');
  expect(guest.pushed).toEqual([]);
});

test("a second tab gets the player's seat and fleet, and is pushed the first tab's moves", async () => {
  const duel = await Duel.start(server);
  const tab = new Client(server, { token: duel.mover.token });
  const { snapshot } = await tab.must('room:join', { room: duel.room });
  expect(snapshot).toMatchObject({ seat: duel.turn, fleet: FLEET });
  const events = await duel.fire('E5');
  expect([await tab.sees('fired')]).toEqual(events);
});

test('a player who watches their own room is a spectator, and is not shown their fleet', async () => {
  const duel = await Duel.start(server);
  const { snapshot } = await duel.players[1].must('room:watch', { room: duel.room });
  expect(snapshot).toMatchObject({
    seat: 1,
    fleet: null,
    presence: { online: [true, false], spectators: 1 },
  });
});

test('every spectator of a crowd gets the whole game, whenever they came, and both fleets at the end', async () => {
  const duel = await Duel.start(server, { fleets: [FLEET, fleetOf('A1-A3 C1-C2')] });
  const crowd = times(25, () => new Client(server));
  const snapshots = await Promise.all(crowd.map((each) => each.must('room:watch', { room: duel.room })));
  await until(() => duel.players[0].presence?.spectators === 25);
  await duel.finish();
  const { events, commitments, ending } = await readGame(server, duel.room);
  for (const [index, each] of crowd.entries()) {
    await each.sees('ended');
    expect([...snapshots[index]!.snapshot.events, ...each.pushed]).toEqual(events);
  }
  expect(ending!.fleets.map((fleet) => fleet!.ships)).toEqual(duel.fleets);
  expect(ending!.fleets.map((fleet) => commitmentOf(fleet!))).toEqual(commitments);
});

test('a socket follows only the last room that it asked for, and none after leaving', async () => {
  const [first, second] = [await Duel.start(server), await Duel.start(server)];
  const spectator = new Client(server);
  await Promise.all([first, second].map(({ room }) => spectator.must('room:watch', { room })));
  await first.fire('E5');
  const events = await second.fire('E5');
  await spectator.must('room:leave', {});
  await second.fire('E5');
  await spectator.must('room:leave', {});
  expect(spectator.pushed).toEqual(events);
});

test('game commands need no join: the token says who plays', async () => {
  const duel = await Duel.start(server);
  expect(await new Client(server, { token: duel.mover.token }).answerTo('game:fire', duel.shot('E5'))).toBe(
    'ok',
  );
});

test('a player is online while any of their sockets follows the room', async () => {
  const { room, players } = await Duel.start(server);
  const tab = new Client(server, { token: players[1].token });
  await tab.must('room:join', { room });
  await players[1].must('room:leave', {});
  expect((await players[0].must('room:join', { room })).snapshot.presence.online).toEqual([true, true]);
  tab.socket.disconnect();
  await until(() => players[0].presence?.online[1] === false);
});

test('the game also plays over long-polling', async () => {
  const client = new Client(server, { transports: ['polling'] });
  const room = await client.create({ mode: 'solo' });
  expect(await client.answerTo('game:fire', { room, move: 0, cells: [{ x: 0, y: 0 }] })).toBe('ok');
});

test.each<Partial<Rules>>([
  { width: 5, height: 5, fleet: [3, 3, 3, 3], touching: false },
  { width: 6, height: 6, fleet: times(12, () => 3) },
  { width: 1, height: 1, fleet: [1] },
  { width: 1, height: 12, fleet: [4, 3, 2] },
  { width: 26, height: 26, fleet: times(20, () => 10) },
])('the computer hides a legal fleet under %j', async (rules) => {
  const client = new Client(server);
  const room = await client.create({ mode: 'solo', rules });
  await client.must('game:resign', { room });
  const game = await readGame(server, room);
  expect(findFleetProblem(game.rules, game.ending!.fleets[1]!.ships)).toBeNull();
});

test('an invited friend who peeks is told what happens, and is no spectator', async () => {
  const [host, friend] = [new Client(server), new Client(server)];
  const room = await host.create({ mode: 'duel' });
  const { snapshot } = await friend.must('room:watch', { room, peek: true });
  expect(snapshot).toMatchObject({ seat: null, fleet: null, presence: { spectators: 0 } });
  await host.must('game:cancel', { room });
  await friend.sees('ended');
  expect((await friend.must('room:watch', { room })).snapshot.presence.spectators).toBe(1);
});

test('a program says so in its handshake, and its seat says so to all', async () => {
  const { snapshot } = await new Client(server, { bot: true }).must('room:create', { mode: 'duel' });
  expect(snapshot.events[1]).toMatchObject({ type: 'joined', seat: 0, bot: true });
});

test("the server's clock is told without a room", async () => {
  expect(await new Client(server).send('server:time', {})).toEqual({ ok: true, now: server.now });
});

test('a new name shows on an open invitation at once, and not in a game that has an opponent', async () => {
  const { room: begun, players } = await Duel.seat(server);
  const [host, friend] = [players[0], new Client(server)];
  const room = await host.create({ mode: 'duel' });
  await friend.must('room:watch', { room, peek: true });
  await host.must('player:rename', { name: 'Annie' });
  await until(() => friend.heard.some(([name]) => name === 'room:amended'));
  expect((await friend.must('room:join', { room })).snapshot.events[1]).toMatchObject({ name: 'Annie' });
  expect((await readGame(server, begun)).players[0]?.name).toBe('Anne');
});
