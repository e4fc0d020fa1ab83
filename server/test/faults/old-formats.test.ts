import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import type { GameEvent } from '@plouf/shared';
import { verifyRecord } from '@plouf/shared/solver';
import { expect, test } from 'vitest';
import { Bot, Client, FLEET, LocalServer, readGame, ROOT, scratchDatabase } from '../support/index.ts';

const FIXTURES = join(ROOT, 'server', 'test', 'fixtures');
const [ANNE, BOB] = [{ token: 'the fixture token of Anne' }, { token: 'the fixture token of Bob' }];

/** Loads a dump into a file, and reads each room's events without the server's help, newest room first. */
function restore(name: string): { DATABASE_URL: string; records: [string, GameEvent[]][] } {
  const DATABASE_URL = scratchDatabase();
  const file = new DatabaseSync(DATABASE_URL);
  file.exec(readFileSync(join(FIXTURES, name), 'utf8'));
  const rows = file.prepare('select events from log where room_id = ? order by seq');
  const records = file
    .prepare('select id, code from rooms order by id desc')
    .all()
    .map(({ id, code }): [string, GameEvent[]] => [
      code,
      rows.all(id).flatMap(({ events }) => JSON.parse(events)),
    ]);
  file.close();
  return { DATABASE_URL, records };
}

test.each(readdirSync(FIXTURES))(
  '%s opens whole, its unfinished games play to their end, and all pass the proof',
  async (name) => {
    const { DATABASE_URL, records } = restore(name);
    const server = await LocalServer.start({ DATABASE_URL }, { now: records[0]![1][0]!.at + 3_600_000 });
    for (const [room, events] of records) expect((await readGame(server, room)).events).toEqual(events);

    const anne = new Client(server, ANNE);
    const { games, totals } = await anne.must('player:games', {});
    expect(games.map((game) => game.room)).toEqual(records.map(([room]) => room));
    expect(games.map((game) => `${game.mode} ${game.phase}`)).toEqual([
      'duel waiting',
      'computer battle',
      'duel battle',
      'duel placing',
      'duel ended',
      'computer ended',
      'solo ended',
    ]);
    expect(totals.map((each) => each.played)).toEqual([1, 1, 1]);
    expect(await anne.create({ mode: 'solo', id: 'river' })).toBe(games[6]!.room);
    expect((await anne.must('room:join', { room: games[2]!.room })).snapshot.fleet).toEqual(FLEET);
    await anne.must('room:join', { room: games[0]!.room });
    expect((await new Client(server, BOB).must('room:find', { preset: 'classic' })).snapshot.room).toBe(
      games[0]!.room,
    );

    for (const { room, mode } of games.filter((game) => game.phase !== 'ended')) {
      const players = mode === 'duel' ? [ANNE, BOB] : [ANNE];
      const bots = await Promise.all(players.map((player) => new Bot(server, player).join(room)));
      await Promise.all(bots.map((bot) => bot.play()));
      expect((await readGame(server, room)).ending?.reason).toBe('sunk');
    }
    for (const [room] of records) {
      expect(verifyRecord({ format: 1, room, events: (await readGame(server, room)).events })).toMatchObject({
        ok: true,
      });
    }
  },
);
