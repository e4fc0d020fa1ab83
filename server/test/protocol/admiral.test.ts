import { createHash } from 'node:crypto';
import { formatShips, normalizeFleet, type Argument, type Fleet } from '@plouf/shared';
import { verifyRecord } from '@plouf/shared/solver';
import { fleetOf } from '@plouf/shared/testing';
import { beforeAll, expect, test } from 'vitest';
import { Bot, Client, LocalServer, readGame, readRecord, SMALL, times, until } from '../support/index.ts';

let server: LocalServer;
beforeAll(async () => void (server = await LocalServer.start()));

const ADMIRAL = { mode: 'computer', level: 'expert', rules: SMALL } as const;
const FLEETS = ['A1-C1 A3-B3', 'A2-C2 A4-B4', 'A3-C3 A5-B5', 'B1-D1 B3-C3', 'B2-D2 B4-C4', 'E1-E3 A1-A2'].map(
  (text) => normalizeFleet(fleetOf(text)),
);

async function show(
  client: Client,
  ships: Fleet,
  request: Argument<'room:create'> = ADMIRAL,
): Promise<string> {
  const room = await client.create(request);
  await client.must('game:place', { room, ships });
  await client.must('game:resign', { room });
  server.now += 1_000;
  return room;
}

async function recalled(client: Client, request: Argument<'room:create'> = ADMIRAL) {
  const room = await client.create(request);
  await client.must('game:resign', { room });
  return (await readRecord(server, room, client)).seen;
}

test('the Admiral recalls the last five fleets, newest first, that this player showed any level under these rules', async () => {
  const client = new Client(server);
  expect(await recalled(client)).toBeUndefined();
  for (const [rank, fleet] of FLEETS.entries())
    await show(client, fleet, { ...ADMIRAL, level: rank % 2 ? 'easy' : 'expert' });
  await show(client, FLEETS[0], { ...ADMIRAL, rules: { ...SMALL, width: 6 } });
  await client.must('game:place', { room: await client.create(ADMIRAL), ships: FLEETS[0] });

  expect(await recalled(client)).toEqual(FLEETS.slice(1).reverse());
  expect(await recalled(client, { ...ADMIRAL, level: 'normal' })).toBeUndefined();
  expect(await recalled(client, { ...ADMIRAL, mode: 'solo' })).toBeUndefined();
  expect(await recalled(new Client(server))).toBeUndefined();
});

test('a rematch recalls the game just played, through a restart, and the proof checks memory and shots', async () => {
  const bot = new Bot(server);
  const first = await show(bot.client, FLEETS[0]);
  await bot.client.must('game:rematch', { room: first });
  const room = (await readGame(server, first)).rematch!;
  await bot.client.must('game:place', { room, ships: FLEETS[0] });
  await server.restart();
  await (await bot.join(room)).play();

  const { events, players } = await readGame(server, room);
  const record = await readRecord(server, room, bot.client);
  const commitment = createHash('sha256')
    .update(`${record.seenSalt}:seen:${formatShips(FLEETS[0])}`)
    .digest('hex');
  expect([players[1]?.memory, record.seen]).toEqual([{ fleets: 1, commitment }, [FLEETS[0]]]);
  expect(events).toContainEqual(expect.objectContaining({ seat: 1, solver: 2 }));
  expect(verifyRecord(await readRecord(server, room))).toMatchObject({ ok: true, unchecked: ['memory'] });
  expect(verifyRecord(record)).toEqual({ ok: true, computerFired: true, unchecked: [] });
});

test('the fleets that it recalls are told to nobody before the end, and then to their player alone', async () => {
  const [owner, spectator] = [new Client(server), new Client(server)];
  await show(owner, FLEETS[5]);
  const tab = new Client(server, { token: owner.token });
  const room = await tab.create({ ...ADMIRAL, listed: true });
  await spectator.must('room:watch', { room });
  await tab.must('room:join', { room });
  const own = JSON.stringify(tab.heard);
  await tab.must('game:place', { room, ships: FLEETS[5] });
  await until(async () => (await readGame(server, room)).turn === 0);
  await spectator.must('room:watch', { room });
  const pages = await Promise.all(
    ['api/rooms', `api/games/${room}`, `r/${room}`].map(async (path) =>
      (await fetch(server.url + path)).text(),
    ),
  );

  expect(pages[1]).toContain('"memory":{"fleets":1');
  for (const text of [own, JSON.stringify(spectator.heard), ...pages])
    expect(text).not.toMatch(/"seen"|"salt"|"direction"/);
  await tab.must('game:resign', { room });
  await spectator.sees('ended');
  await spectator.must('room:watch', { room });
  expect(JSON.stringify([spectator.heard, await readRecord(server, room, spectator)])).not.toContain('"seen');
  expect((await tab.must('room:join', { room })).snapshot.seen).toEqual([FLEETS[5]]);
});

test('only the Admiral leans to the sides: the Captain and a solo game hide at random', async () => {
  async function shareAlongSides(request: Argument<'room:create'>): Promise<number> {
    const client = new Client(server);
    const ships = times(60, async () => {
      const room = await client.create({
        ...request,
        rules: { width: 26, height: 26, fleet: Array(10).fill(2) },
      });
      await client.must('game:resign', { room });
      return (await readGame(server, room)).ending!.fleets[1]!.ships;
    });
    const all = (await Promise.all(ships)).flat();
    return (
      all.filter(({ x, y, direction }) => (direction === 'across' ? y : x) % 25 === 0).length / all.length
    );
  }
  // At random 1 in 13 do, and the Admiral's over 1 in 4: the bar is five standard errors from both.
  expect(await shareAlongSides({ mode: 'computer', level: 'expert' })).toBeGreaterThan(0.16);
  expect(await shareAlongSides({ mode: 'computer', level: 'normal' })).toBeLessThan(0.16);
  expect(await shareAlongSides({ mode: 'solo', level: 'expert' })).toBeLessThan(0.16);
});
