import {
  gameSeed,
  isMove,
  LEVELS,
  moveSeed,
  PRESET_NAMES,
  randomFleet,
  replay,
  seededRandom,
  type Game,
} from '@plouf/shared';
import { chooseMove, positionOf } from '@plouf/shared/solver';
import { beforeAll, expect, test } from 'vitest';
import { Bot, Client, FLEET, LocalServer, readGame, SMALL, times, until } from '../support/index.ts';

let server: LocalServer;
beforeAll(async () => void (server = await LocalServer.start()));

test.each(LEVELS)('each shot of level %s follows from its salt and the public log', async (level) => {
  const bot = await new Bot(server).create({ mode: 'computer', level, rules: SMALL });
  await bot.play();
  const { events, ending, players } = await readGame(server, bot.room);
  expect(players[1]?.level).toBe(level);
  const moves = events.filter(isMove).filter((move) => move.seat === 1);
  expect(moves.length).toBeGreaterThan(3);
  for (const move of moves) {
    const before = replay(events.slice(0, move.seq));
    const { salt } = ending!.fleets[1]!;
    const person = { seen: [], gameSeed: gameSeed(salt) };
    const chosen = chooseMove(positionOf(before, 1), level, moveSeed(salt, before.move), person);
    expect(move).toMatchObject({
      solver: level === 'expert' ? 2 : 1,
      shots: 'cells' in chosen ? chosen.cells : null,
    });
  }
});

test.each(PRESET_NAMES)('the computer plays %s to the end', async (preset) => {
  const client = new Client(server);
  const { snapshot } = await client.must('room:create', { mode: 'computer', preset });
  const { room } = snapshot;
  const known = [...snapshot.events];
  const current = (): Game => replay([...known, ...client.pushed].sort((a, b) => a.seq - b.seq));
  known.push(
    ...(await client.must('game:place', { room, ships: randomFleet(current().rules, seededRandom(preset)) }))
      .events,
  );
  for (;;) {
    const game = await until(() => current().turn !== 1 && current());
    if (game.phase === 'ended') break;
    const move = { room, move: game.move, ...chooseMove(positionOf(game, 0), 'easy', `${game.move}`) };
    known.push(
      ...(await ('power' in move ? client.must('game:power', move) : client.must('game:fire', move))).events,
    );
  }
  expect(await readGame(server, room)).toEqual(current());
  expect(current().ending?.reason).toBe('sunk');
});

test('the first turn is drawn by lot', async () => {
  const client = new Client(server);
  const turns = times(40, async () => {
    const room = await client.create({ mode: 'computer', rules: SMALL });
    return (await client.must('game:place', { room, ships: FLEET })).events.flatMap((event) =>
      'turn' in event ? event.turn : [],
    );
  });
  expect(new Set((await Promise.all(turns)).flat())).toEqual(new Set([0, 1]));
});

test("while one client's hopeless fleets are being searched, another room's computer game is played to its end", async () => {
  const bot = await new Bot(server).create({ mode: 'computer', preset: 'river' });
  let refused = 0;
  const asker = (): Client => new Client(server, { token: 'one token for all of its sockets' });
  // These ships have enough cells and no layout, which only a long search finds out.
  const hopeless = times(120, (index) => ({
    width: 14,
    height: 14,
    fleet: [...times(19, () => 10), 1 + (index % 6)],
  }));
  for (const rules of hopeless) {
    void asker()
      .answerTo('room:create', { mode: 'solo', rules })
      .then(
        (answer) => (refused += Number(answer === 'fleet-does-not-fit')),
        () => undefined,
      );
  }
  await until(() => refused > 0);
  await bot.play();
  expect(refused).toBeLessThan(hopeless.length);
});
