import { setTimeout as delay } from 'node:timers/promises';
import {
  allCells,
  PRESETS,
  randomFleet,
  seededRandom,
  TOURNAMENT_LIMITS,
  type Snapshot,
} from '@plouf/shared';
import type { BuiltServer } from '../test/support/built-server.ts';
import { Client, wireOf } from '../test/support/client.ts';
import { Duel } from '../test/support/duel.ts';
import { Lesson, sweep } from '../test/support/lesson.ts';
import { query } from '../test/support/stored.ts';
import { startPlouf } from './contenders.ts';
import { heading, median, print, timed } from './figures.ts';
import { bytesOf, connectClient } from './lines.ts';
import { copyCode, countingTo, stock } from './stock.ts';
import { Table } from './table.ts';

const ENTRANTS = TOURNAMENT_LIMITS.entrants;
const NAMES = Array.from({ length: ENTRANTS }, (_, rank) => `Pupil ${rank}`);
const DUELS = 20_000;
const WATCHED_S = 30;

/** Repeats `probe` until `work` is done, and gives the time that each took. */
async function meanwhile(work: Promise<unknown>, probe: () => Promise<number>): Promise<number[]> {
  const state = { isDone: false };
  const done = work.finally(() => (state.isDone = true));
  const timesMs: number[] = [];
  do timesMs.push(await probe());
  while (!state.isDone);
  await done;
  return timesMs;
}

/** The entrants are real. The duels are copies of one, written into the log. */
async function longArena(): Promise<void> {
  const server = await startPlouf();
  await (await Duel.start(server)).finish();
  const [{ host, code }] = await Lesson.start(server, { format: 'duels', minutes: 600 }, ...NAMES);
  await server.stop();
  await stock(server.env.DATABASE_URL, DUELS + 1, 'false');
  const event = (rank: number, fields: string): string =>
    `${countingTo(DUELS + 1)} insert into tournament_log select code, length + 2 * (n - 2) + ${rank},
      json_object('at', started_at, 'room', ${copyCode('n')}, ${fields}) from numbers, tournaments`;
  const result = JSON.stringify({
    winner: 0,
    reason: 'sunk',
    shots: [5, 4],
    by: null,
    placed: [true, true],
    first: 0,
  });
  await query(
    server.env.DATABASE_URL,
    event(
      0,
      `'type', 'dealt', 'entrants', json_array(1 + n % ${ENTRANTS}, 1 + (n + 1 + n / ${ENTRANTS}) % ${ENTRANTS})`,
    ),
    event(1, `'type', 'finished', 'result', json('${result}')`),
    `update tournaments set length = length + ${2 * DUELS}`,
    `update rooms set tournament = '${code}' where id > 1`,
  );
  const bystander = await new Client(await server.start()).connected();
  await host.connected();
  const get = async (path: string): Promise<string> =>
    (
      await fetch(`${server.url}api/tournaments/${code}${path}`, {
        headers: { Authorization: `Bearer ${host.token}` },
      })
    ).text();
  const asks = {
    'Its first reading': () => host.must('tournament:watch', { code }),
    'Removing an entrant': () => host.must('tournament:remove', { code, entrant: 1 }),
    'Its close': () => host.must('tournament:end', { code }),
    'Its record': async () => {
      if ((await get('')).split('"room"').length < DUELS) throw new Error('The record lacks games');
    },
    'Its results.csv': () => get('/results.csv'),
  };
  heading(`An arena of ${DUELS.toLocaleString('en')} duels, ms`, 'Its answer', 'Others’ longest wait');
  for (const [name, ask] of Object.entries(asks)) {
    const answering = timed(ask);
    const waitsMs = await meanwhile(answering, () => timed(() => bystander.must('server:time', {})));
    print(name, (await answering).toFixed(0), Math.max(...waitsMs).toFixed(0));
  }
}

/** Each player fires every 2 s, in reading order, from some way into their first board. */
async function phoneInRace(): Promise<void> {
  const server = await startPlouf();
  const [race, ...pupils] = await Lesson.start(
    server,
    { format: 'race', preset: 'express', boards: 5 },
    ...NAMES,
  );
  await pupils[0]!.must('tournament:watch', { code: race.code, brief: true });
  const cells = allCells(PRESETS.express);
  const boards = await Promise.all(pupils.map((pupil) => race.nextBoard(pupil)));
  const readBytes = (): number[] => pupils.slice(0, 2).map(({ socket }) => bytesOf(wireOf(socket.io.engine)));
  const before = readBytes();
  async function play(pupil: Client, { room }: Snapshot, rank: number): Promise<void> {
    await delay((2_000 * rank) / ENTRANTS);
    for (let move = 0; move < WATCHED_S / 2; move++)
      await Promise.all([pupil.send('game:fire', { room, move, cells: [cells[move]!] }), delay(2_000)]);
  }
  const seconds =
    (await timed(() => Promise.all(pupils.map((pupil, rank) => play(pupil, boards[rank]!, rank))))) / 1000;
  heading(`A race of ${ENTRANTS}, for ${WATCHED_S} s`, 'A page in play', 'The whole ranking');
  print(
    'Bytes a second, both ways',
    ...readBytes().map((bytes, index) => ((bytes - before[index]!) / seconds).toFixed(0)),
  );
  await server.stop();
}

/** From a shot against the Captain to its reply. */
async function computerReply(player: Client): Promise<number> {
  const room = await player.create({ mode: 'computer', level: 'normal', preset: 'classic' });
  const ships = randomFleet(PRESETS.classic, seededRandom(room));
  const heard = (): Promise<unknown> => new Promise((resolve) => player.socket.once('room:events', resolve));
  const { events } = await player.must('game:place', { room, ships });
  const move = events.some((event) => event.type === 'started' && event.turn === 1) ? 1 : 0;
  await delay(100);
  return timed(() =>
    Promise.all([heard(), player.must('game:fire', { room, move, cells: [{ x: 0, y: 0 }] })]),
  );
}

async function besideSkills(): Promise<void> {
  const server: BuiltServer = await startPlouf();
  const [race, ...pupils] = await Lesson.start(
    server,
    { format: 'race', preset: 'express', boards: 1 },
    ...NAMES,
  );
  for (const pupil of pupils) {
    await sweep(pupil, await race.nextBoard(pupil));
    pupil.socket.disconnect();
  }
  const player = new Client(server);
  let table = await Table.open('0', connectClient, server);
  async function shot(): Promise<number> {
    if (table.move === table.length) table = await Table.open(table.room, connectClient, server);
    await delay(20);
    return table.fire();
  }
  const measure = (work: Promise<unknown>) =>
    Promise.all([meanwhile(work, shot), meanwhile(work, () => computerReply(player))]);
  async function close(): Promise<void> {
    await race.host.must('tournament:end', { code: race.code });
    while ((await race.entrants()).some(({ skill }) => typeof skill !== 'number')) await delay(1_000);
  }
  await measure(delay(3_000));
  const quiet = await measure(delay(15_000));
  const closing = timed(close);
  const busy = await measure(closing);
  const both = (timesMs: number[]): string =>
    `${median(timesMs).toFixed(1)}, ${Math.max(...timesMs).toFixed(0)}`;
  heading('Median and slowest, ms', 'Quiet', `Beside ${ENTRANTS} skills`);
  print('A shot', both(quiet[0]), both(busy[0]));
  print('The Captain’s reply', both(quiet[1]), both(busy[1]));
  print('Until every skill is there, s', '', ((await closing) / 1000).toFixed(0));
}

export async function bigContests(): Promise<void> {
  for (const part of [longArena, phoneInRace, besideSkills]) await part();
}
