import { cellsOf } from '@plouf/shared/testing';
import { expect, test } from 'vitest';
import { Client, Duel, FLEET, LocalServer, readGame } from '../support/index.ts';

const COMMANDS = /^game:/;

/** Sends every game command of these clients again, from new sockets, and expects the same answers. */
async function expectSameAnswers(
  server: LocalServer,
  room: string,
  sent: [Client, string, unknown][],
): Promise<void> {
  const before = await readGame(server, room);
  const answered = new Map<Client, number>();
  for (const [client, name, argument] of sent) {
    const index = answered.get(client) ?? 0;
    answered.set(client, index + 1);
    const original = client.heard.filter(([heard]) => COMMANDS.test(heard))[index]?.[1];
    expect(original).toMatchObject({ ok: true });
    expect(await new Client(server, { token: client.token }).sendRaw(name, argument)).toEqual(original);
  }
  expect(await readGame(server, room)).toEqual(before);
}

function record(clients: Client[]): [Client, string, unknown][] {
  const sent: [Client, string, unknown][] = [];
  for (const client of clients) {
    client.socket.onAnyOutgoing((name: string, argument: unknown) => sent.push([client, name, argument]));
  }
  return sent;
}

test.each(['sinking', 'resigning', 'claiming'] as const)(
  'every command of a game that ends by %s is answered as before, after the end and after a restart',
  async (ending) => {
    const server = await LocalServer.start();
    const duel = await Duel.seat(server, { rules: { turnSeconds: 10, powers: ['radar', 'blast'] } });
    const { room } = duel;
    const sent = record(duel.players);
    await duel.place(0);
    await duel.place(1);
    for (const power of ['radar', 'blast'] as const) {
      duel.note(
        (await duel.mover.must('game:power', { room, move: duel.move, power, cell: cellsOf('E1')[0]! }))
          .events,
      );
    }
    server.now += 10_000;
    if (ending === 'sinking') await duel.finish();
    else await duel.waiter.must(ending === 'resigning' ? 'game:resign' : 'game:claim', { room });
    for (const player of duel.players) await player.must('game:rematch', { room });

    server.now += 1_000;
    await expectSameAnswers(server, room, sent);
    await server.restart();
    await expectSameAnswers(server, room, sent);
  },
);

test('a repeat is pushed to nobody', async () => {
  const server = await LocalServer.start();
  const duel = await Duel.start(server);
  const spectator = new Client(server);
  await spectator.must('room:watch', { room: duel.room });
  await duel.mover.must('game:place', { room: duel.room, ships: FLEET.toReversed() });
  const events = await duel.fire('A1');
  await spectator.sees('fired');
  expect(spectator.pushed).toEqual(events);
});

test('after a restart, a player has the same seat, fleet and position, and an id the same room', async () => {
  const server = await LocalServer.start();
  const duel = await Duel.start(server, { id: 'mine' });
  await duel.fire('A1');
  const { events } = await readGame(server, duel.room);
  await server.restart();
  const host = new Client(server, { token: duel.players[0].token });
  const { snapshot } = await host.must('room:create', { mode: 'duel', id: 'mine' });
  expect(snapshot).toMatchObject({ room: duel.room, seat: 0, fleet: FLEET, events });
});
