import { beforeAll, describe, expect, test } from 'vitest';
import { Client, Duel, FLEET, LocalServer, SMALL } from '../support/index.ts';
import { testRaces } from '../support/races.ts';

let first: LocalServer;
let second: LocalServer;
beforeAll(async () => {
  first = await LocalServer.start();
  second = await LocalServer.start({ DATABASE_URL: first.env.DATABASE_URL });
});

describe('on one server', () => testRaces(() => [first, first]));

describe('on two servers with one database and no broker', () => {
  testRaces(() => [first, second]);

  test('a game whose players are on either is judged on the stored log, not on a stale copy', async () => {
    const duel = await Duel.start(first, { guestSite: second });
    const winner = await duel.finish();
    const { snapshot } = await duel.players[winner === 0 ? 1 : 0].must('room:join', { room: duel.room });
    expect(snapshot.events.at(-1)).toMatchObject({ type: 'ended', winner });
  });
});

test.each(['on', 'off'])(
  'commands sent without waiting run in order, with RATE_LIMIT %s',
  async (RATE_LIMIT) => {
    const server = await LocalServer.start({ RATE_LIMIT });
    const room = await new Client(server).create({ mode: 'duel', rules: SMALL });
    const guest = await new Client(server).connected();
    const answers = [
      guest.answerTo('room:join', { room }),
      guest.answerTo('game:place', { room, ships: FLEET }),
    ];
    expect(await Promise.all(answers)).toEqual(['ok', 'ok']);
  },
);
