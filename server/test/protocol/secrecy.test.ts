import { createHash } from 'node:crypto';
import type { Fleet } from '@plouf/shared';
import { fleetOf } from '@plouf/shared/testing';
import { beforeAll, expect, test } from 'vitest';
import { Client, Duel, FLEET, inspect, LocalServer, until } from '../support/index.ts';

let server: LocalServer;
beforeAll(async () => void (server = await LocalServer.start()));

/** Everything that the guest and a spectator can get, as it came off the wire, while the host hides `hidden`. */
async function overhear(hidden: Fleet, shots: string): Promise<string[]> {
  const duel = await Duel.start(server, {
    listed: true,
    fleets: [hidden, FLEET],
    rules: { reveal: 'length' },
  });
  const { room, players } = duel;
  if (duel.turn !== 0) {
    await players[0].must('game:resign', { room });
    return overhear(hidden, shots);
  }
  const [guest, spectator] = [players[1], new Client(server)];
  await spectator.must('room:watch', { room });
  await until(() => guest.presence?.spectators === 1);
  for (const label of shots.split(' ')) await duel.fire(label);
  for (const client of [guest, spectator]) {
    await client.send('game:fire', duel.shot('A1'));
    await client.send('game:place', { room, ships: hidden.toReversed().slice(1) });
    await client.must('player:games', {});
    await client.must(client === guest ? 'room:join' : 'room:watch', { room });
  }
  const pages = await Promise.all(
    ['api/rooms', `api/games/${room}`].map(async (path) => (await fetch(server.url + path)).text()),
  );
  const texts = [JSON.stringify(guest.heard), JSON.stringify(spectator.heard), ...pages];
  await players[0].must('game:resign', { room });
  return texts.map((text) =>
    text.replaceAll(room, 'CODE').replace(/"commitment":"[0-9a-f]{64}"/g, '"commitment":""'),
  );
}

test('moving a ship that nobody has hit changes nothing that the opponent or a spectator is sent', async () => {
  const shots = 'E5 A1 E4 B1 E3 C1 E2 E5';
  const here = await overhear(fleetOf('A1-C1 A3-B3'), shots);
  expect(await overhear(fleetOf('A1-C1 D3-D4'), shots)).toEqual(here);
  expect(here[1]).toContain('"result":"sunk"');
  expect(await overhear(fleetOf('A1-C1 E4-E5'), shots)).not.toEqual(here);
});

test("the computer's fleet and salt are told to nobody before the end", async () => {
  const client = new Client(server);
  const room = await client.create({ mode: 'solo' });
  await client.must('game:fire', { room, move: 0, cells: [{ x: 0, y: 0 }] });
  await client.must('room:join', { room });
  expect(JSON.stringify(client.heard)).not.toMatch(/salt|direction/);
  expect(JSON.stringify(await client.must('game:resign', { room }))).toMatch(/"salt":"[0-9a-f]{32}"/);
});

test('the store holds the hash of a token, never the token', async () => {
  const client = new Client(server);
  await client.create({ mode: 'solo', id: 'first' });
  const db = await inspect(server.env.DATABASE_URL);
  const tables = await Promise.all(
    (['rooms', 'seats', 'requests', 'log'] as const).map((table) =>
      db.selectFrom(table).selectAll().execute(),
    ),
  );
  expect(JSON.stringify(tables)).toContain(createHash('sha256').update(client.token).digest('hex'));
  expect(JSON.stringify(tables)).not.toContain(client.token);
});
