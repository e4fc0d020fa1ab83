import { allCells, commitmentOf, replay, shipCells } from '@plouf/shared';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  Client,
  FLEET,
  LocalServer,
  query,
  readApi,
  readGame,
  SMALL,
  typesOf,
  until,
} from '../support/index.ts';
import { lastState, Lesson, readTournament, sweep } from '../support/lesson.ts';

let server: LocalServer;
beforeAll(async () => void (server = await LocalServer.start()));

const RACE = { format: 'race', boards: 2, fleets: 'same' } as const;
const get = (path: string): Promise<Response> => fetch(server.url + path, { redirect: 'manual' });

test('everyone hunts the same fleets, at their own pace, and the lowest total leads', async () => {
  const [lesson, anne, bob] = await Lesson.start(server, RACE, 'Anne', 'Bob');
  const { code } = lesson;
  const first = await lesson.nextBoard(anne);
  expect(typesOf(first.events)).toBe('created joined joined placed started');
  expect(first.events.slice(0, 2)).toMatchObject([{ mode: 'solo', tournament: code }, { name: 'Anne' }]);
  expect((await lesson.nextBoard(anne)).room).toBe(first.room);
  const { events } = await anne.must('game:resign', { room: first.room });
  expect(events[0].fleets).toEqual([null, null]);
  const [{ fleets }] = await query(
    server.env.DATABASE_URL,
    `select fleets from tournaments where code = '${code}'`,
  );
  const [fleet] = JSON.parse(fleets);
  expect(await anne.answerTo('game:rematch', { room: first.room })).toBe('wrong-phase');

  expect(await sweep(bob, await lesson.nextBoard(bob), fleet.ships.flatMap(shipCells))).toBe(5);
  const second = await sweep(bob, await lesson.nextBoard(bob));
  expect(await bob.answerTo('tournament:next', { code })).toBe('wrong-phase');
  const state = await until(
    () => lastState(lesson.host)?.entrants[0]?.played === 2 && lastState(lesson.host),
  );
  expect(state.commitments[0]).toBe(commitmentOf(fleet));
  expect(state.entrants).toEqual([
    { id: 2, name: 'Bob', online: true, rank: 1, score: 5 + second, played: 2, resigned: 0, room: null },
    { id: 1, name: 'Anne', online: true, rank: 2, score: 50, played: 1, resigned: 1, room: null },
  ]);
  expect(await bob.must('player:games', {})).toMatchObject({
    totals: [],
    tournaments: [{ code, format: 'race', phase: 'running', host: false, entered: true }],
  });
});

test('the close is pushed with no command, and a game played on after it no longer counts', async () => {
  const [lesson, anne] = await Lesson.start(server, { ...RACE, minutes: 1 }, 'Anne');
  const { code } = lesson;
  const board = await lesson.nextBoard(anne);
  await sweep(anne, board, [{ x: 0, y: 0 }]);
  server.now += 60_000;
  await until(() => lastState(anne)?.phase === 'closed');
  expect((await readTournament(server, code, anne)).games).toEqual([
    { room: board.room, entrants: [1], shots: [1], board: 0 },
  ]);
  await sweep(anne, (await anne.must('room:join', { room: board.room })).snapshot);
  expect(await lesson.entrants()).toMatchObject([{ score: 50, played: 0 }]);
  expect(await new Client(server).answerTo('tournament:join', { code })).toBe('wrong-phase');
});

test('nothing of a running race’s games reaches anyone but their player, by any way', async () => {
  const [lesson, anne, bob] = await Lesson.start(server, { ...RACE, title: 'Odds' }, 'Anne', 'Bob');
  const { code, host } = lesson;
  const done = await lesson.nextBoard(anne);
  await sweep(anne, done);
  const playing = await lesson.nextBoard(anne);
  await sweep(anne, playing, [{ x: 0, y: 0 }]);
  const rooms = [done.room, playing.room];
  await until(() => [host, bob].every((client) => lastState(client)?.entrants.some(({ played }) => played)));

  const shot = {
    move: 1,
    cells: [{ x: 1, y: 0 }],
    cell: { x: 1, y: 0 },
    power: 'radar',
    ships: FLEET,
    reaction: 'wow',
  };
  const inRoom =
    'room:join room:watch room:react game:place game:fire game:power game:resign game:cancel game:claim game:rematch';
  for (const client of [host, bob]) {
    for (const room of rooms) {
      for (const name of inRoom.split(' '))
        expect([name, await client.answerTo(name, { ...shot, room })]).toEqual([name, 'sealed']);
      expect(await client.answerTo('tournament:create', { format: 'race', from: room })).toBe('wrong-phase');
    }
    await client.must('tournament:watch', { code });
    await client.must('player:games', {});
  }
  const api = `api/tournaments/${code}`;
  for (const path of [...rooms.map((room) => `api/games/${room}`), `${api}/boards`]) {
    const response = await get(path);
    expect([response.status, (await response.json()).error.code]).toEqual([403, 'sealed']);
  }
  const pages = await Promise.all(
    [api, `${api}/results.csv`, 'api/rooms', 'metrics', `t/${code}`].map(async (path) =>
      (await get(path)).text(),
    ),
  );
  for (const text of [JSON.stringify(host.heard), JSON.stringify(bob.heard), ...pages]) {
    expect(text).not.toMatch(new RegExp(`${rooms.join('|')}|"salt"|"direction"|"result"`));
  }

  await host.must('tournament:end', { code });
  expect((await readTournament(server, code, bob)).games.map((game) => game.room)).toEqual(rooms);
  expect((await bob.must('room:watch', { room: done.room })).snapshot.events.at(-1).type).toBe('ended');
});

test('a closed race sums each board up, without those who were removed', async () => {
  const [lesson, anne, bob, scout] = await Lesson.start(server, RACE, 'Anne', 'Bob', 'Scout');
  const { code, host } = lesson;
  const slow = await lesson.nextBoard(anne);
  const shots = await sweep(anne, slow);
  await sweep(bob, await lesson.nextBoard(bob), [{ x: 4, y: 4 }]);
  const scouted = await lesson.nextBoard(scout);
  await sweep(scout, scouted, [{ x: 0, y: 0 }]);
  expect((await host.must('tournament:remove', { code, entrant: 3 })).tournament.entrants).toHaveLength(2);
  expect(await scout.sees('ended')).toMatchObject({ reason: 'resigned' });
  for (const name of ['tournament:join', 'tournament:next'])
    expect(await scout.answerTo(name, { code })).toBe('removed');
  await host.must('tournament:end', { code });

  const [first, second] = (await readApi(server, `tournaments/${code}/boards`, host)).boards;
  const { ships, salt } = (await readGame(server, slow.room)).ending.fleets[1];
  expect(first).toMatchObject({
    fleet: ships,
    salt,
    games: 2,
    sunk: 1,
    mean: shots,
    best: { room: slow.room, entrant: 1, shots },
  });
  expect(first.fired.flat()).toEqual(
    allCells(SMALL).map((_, index) => Number(index < shots) + Number(index === 24)),
  );
  expect([first.first[0][0], first.first[4][4]]).toEqual([1, 1]);
  expect(second).toMatchObject({ games: 0, mean: null, best: null });
});

describe('a challenge', () => {
  test('starts at once on the fleet that its host sank, whatever else is asked', async () => {
    const [anne, bob] = [new Client(server, { name: 'Anne' }), new Client(server, { name: 'Bob' })];
    const { snapshot } = await anne.must('room:create', { mode: 'solo', rules: SMALL });
    const shots = await sweep(anne, snapshot);
    const request = {
      format: 'duels',
      preset: 'classic',
      boards: 5,
      from: snapshot.room.toLowerCase(),
    } as const;
    const { tournament, me } = await anne.must('tournament:create', request);
    const { code } = tournament;
    expect(me).toMatchObject({ host: true, entrant: 1 });
    expect(tournament).toMatchObject({
      format: 'race',
      phase: 'running',
      rules: SMALL,
      entrants: [{ name: 'Anne', score: shots, played: 1 }],
    });
    expect(tournament.commitments).toEqual([replay(snapshot.events).commitments[1]]);
    expect(await anne.answerTo('tournament:next', { code })).toBe('wrong-phase');

    await bob.must('tournament:join', { code });
    expect(await sweep(bob, (await bob.must('tournament:next', { code })).snapshot)).toBe(shots);
    expect(JSON.stringify([bob.heard, await readTournament(server, code)])).not.toContain(snapshot.room);
    expect((await get(`api/games/${snapshot.room}`)).status).toBe(403);
    expect(await bob.answerTo('room:watch', { room: snapshot.room })).toBe('sealed');
    await anne.must('player:forget', {});
    server.now += 20 * 60_000;
    const { boards } = await readApi(server, `tournaments/${code}/boards`, bob);
    expect(boards).toMatchObject([{ games: 1, sunk: 1, best: { entrant: 2 } }]);
  });

  test('comes from no other room', async () => {
    const [lesson, anne] = await Lesson.start(server, RACE, 'Anne');
    const raced = await lesson.nextBoard(anne);
    await sweep(anne, raced);
    const [unfinished, resigned] = [await anne.create({ mode: 'solo' }), await anne.create({ mode: 'solo' })];
    await anne.must('game:resign', { room: resigned });
    const { snapshot: anothers } = await lesson.host.must('room:create', { mode: 'solo', rules: SMALL });
    await sweep(lesson.host, anothers);
    for (const from of [raced.room, unfinished, resigned, anothers.room, 'AAAAAA', '?']) {
      expect(await anne.answerTo('tournament:create', { format: 'race', from })).toBe('wrong-phase');
    }
  });
});
