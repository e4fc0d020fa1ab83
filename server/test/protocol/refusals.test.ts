import type { Refusal } from '@plouf/shared';
import { cellsOf, fleetOf } from '@plouf/shared/testing';
import { beforeAll, expect, test } from 'vitest';
import { Client, dial, Duel, FLEET, LocalServer, readGame, times } from '../support/index.ts';

let server: LocalServer;
beforeAll(async () => void (server = await LocalServer.start()));

const OFF_GRID = { x: 9, y: 9 };

test.each([
  {},
  { token: 'short' },
  { token: 'x'.repeat(129) },
  { token: 1e20 },
  { token: 'x'.repeat(16), name: 7 },
])('a handshake with %j is refused with a code and a message', async (auth) => {
  const error = await new Promise<Error & { data?: Refusal }>((resolve) =>
    dial(server, { auth }).on('connect_error', resolve),
  );
  expect(error.data).toEqual({ code: 'bad-request', message: error.message });
});

test.each([
  ['bad-request', { mode: 'blitz', rules: { width: 99 } }],
  ['bad-request', { mode: 'solo', preset: 'chess' }],
  ['bad-request', { mode: 'solo', rules: { width: '5' } }],
  ['bad-rules', { mode: 'solo', rules: { width: 27, height: 1, fleet: times(20, () => 10) } }],
  ['bad-rules', { mode: 'duel', preset: 'river', rules: { powers: ['row'] } }],
  ['bad-rules', { mode: 'duel', rules: { turnSeconds: 4 } }],
  ['fleet-does-not-fit', { mode: 'duel', rules: { width: 4, height: 4, fleet: [5] } }],
  ['fleet-does-not-fit', { mode: 'duel', rules: { width: 6, height: 6, fleet: times(9, () => 4) } }],
  ['fleet-does-not-fit', { mode: 'solo', rules: { width: 5, height: 5, touching: false } }],
  [
    'fleet-does-not-fit',
    { mode: 'solo', preset: 'river', rules: { width: 10, fleet: [3, 3, 3], touching: false } },
  ],
])('room:create gives %s for %j, and opens nothing', async (code, request) => {
  const client = new Client(server);
  expect(await client.answerTo('room:create', request)).toBe(code);
  expect((await client.must('player:games', {})).games).toEqual([]);
});

// Each command also has the faults that come after its own, so that the order is what is tested.
test('of several faults in a move, the first in the documented order is given, and nothing changes', async () => {
  const duel = await Duel.start(server, { rules: { powers: ['blast'] } });
  await duel.fire('E5');
  await duel.fire('E5');
  const { room, move, mover, waiter } = duel;
  const stranger = new Client(server);
  await stranger.must('room:watch', { room });
  const before = await readGame(server, room);
  const [tried] = cellsOf('E5');
  const cases: [Client, string, unknown, string][] = [
    [stranger, 'game:teleport', { room }, 'bad-request'],
    [stranger, 'game:fire', { room: 'ZZZZZZ', move: '9', cells: [] }, 'bad-request'],
    [mover, 'game:fire', { room, move, cells: [{ x: 0.5, y: 0 }] }, 'bad-request'],
    [stranger, 'game:fire', { room: 'ZZZZZZ', move: 9, cells: [] }, 'room-not-found'],
    [stranger, 'room:join', { room: 'not a code' }, 'room-not-found'],
    [stranger, 'room:join', { room }, 'room-full'],
    [stranger, 'game:fire', { room, move: 9, cells: [] }, 'not-seated'],
    [stranger, 'game:fire', { room, move: 0, cells: [tried] }, 'not-seated'],
    [mover, 'game:place', { room, ships: [] }, 'wrong-phase'],
    [mover, 'game:rematch', { room }, 'wrong-phase'],
    [mover, 'game:claim', { room }, 'wrong-phase'],
    [waiter, 'game:claim', { room }, 'too-early'],
    [waiter, 'game:fire', { room, move: 9, cells: [] }, 'stale-move'],
    [mover, 'game:fire', { room, move: 0, cells: cellsOf('A1') }, 'stale-move'],
    [waiter, 'game:power', { room, move, power: 'radar', cell: OFF_GRID }, 'not-your-turn'],
    [mover, 'game:power', { room, move, power: 'radar', cell: OFF_GRID }, 'power-unavailable'],
    [mover, 'game:fire', { room, move, cells: [OFF_GRID, tried] }, 'wrong-shot-count'],
    [mover, 'game:fire', { room, move, cells: [OFF_GRID] }, 'off-grid'],
    [mover, 'game:power', { room, move, power: 'blast', cell: OFF_GRID }, 'off-grid'],
    [mover, 'game:fire', { room, move, cells: [tried] }, 'already-fired'],
  ];
  const answers = [];
  for (const [client, name, argument] of cases) answers.push(await client.answerTo(name, argument));
  expect(answers).toEqual(cases.map(([, , , code]) => code));
  expect(await readGame(server, room)).toEqual(before);
  expect(stranger.pushed).toEqual([]);
});

test.each([
  ['lengths', 'A1-C1'],
  ['off-grid', 'D1-F1 A3-B3'],
  ['overlap', 'A1-C1 B1-B2'],
  ['touching', 'A1-C1 D2-E2'],
])('a fleet is refused for its %s, and a good one is taken afterwards', async (reason, ships) => {
  const { room, players } = await Duel.seat(server, { rules: { touching: false } });
  const ack = await players[0].send('game:place', { room, ships: fleetOf(ships) });
  expect(ack).toMatchObject({ ok: false, error: { code: 'bad-fleet', reason } });
  expect(await players[0].answerTo('game:place', { room, ships: FLEET })).toBe('ok');
});

test('a second fleet, an early shot and a seat in a cancelled room are out of phase', async () => {
  const duel = await Duel.seat(server);
  const [host] = duel.players;
  await duel.place(0);
  expect(await host.answerTo('game:place', { room: duel.room, ships: fleetOf('A1-A3 C1-C2') })).toBe(
    'wrong-phase',
  );
  expect(await host.answerTo('game:fire', duel.shot('A1'))).toBe('wrong-phase');
  const room = await host.create({ mode: 'duel' });
  const { events } = await host.must('game:resign', { room });
  expect(events).toMatchObject([{ type: 'ended', reason: 'cancelled', winner: null }]);
  expect(await new Client(server).answerTo('room:join', { room })).toBe('wrong-phase');
});

test("nobody can take the computer's seat", async () => {
  const room = await new Client(server).create({ mode: 'computer' });
  expect(await new Client(server).answerTo('room:join', { room })).toBe('room-full');
});
