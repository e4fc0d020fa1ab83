import type { TournamentEventOf } from '@plouf/shared/tournament';
import { sql } from 'kysely';
import type { Connection, Sql } from '../schema.ts';
import { SHARED_LANE } from '../tournaments/writer.ts';

const READ_AT_ONCE = 2_000;

export type Found = { kind: 'room' | 'tournament'; code: string; createdAt: number; texts: string[] };

/** SQLite knows the case of ASCII letters only, so names are compared here. */
const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase();

/** A damaged row is searched as the text that it is. */
function namesIn(players: string): string[] {
  try {
    return JSON.parse(players) as string[];
  } catch {
    return [players];
  }
}

async function* findRooms(db: Sql, matches: (text: string) => boolean): AsyncGenerator<Found> {
  for (let beforeId: number | undefined = Number.MAX_SAFE_INTEGER; beforeId !== undefined;) {
    const page = db.selectFrom('rooms').select(['id', 'code', 'players', 'created_at']);
    const rooms: Awaited<ReturnType<typeof page.execute>> = await page
      .where('id', '<', beforeId)
      .orderBy('id', 'desc')
      .limit(READ_AT_ONCE)
      .execute();
    for (const { code, players, created_at: createdAt } of rooms) {
      const texts = namesIn(players);
      if (texts.some(matches)) yield { kind: 'room', code, createdAt, texts };
    }
    beforeId = rooms.at(-1)?.id;
  }
}

/** The daily board shows no entrant: their names are in their rooms. */
async function* findTournaments(db: Sql, matches: (text: string) => boolean): AsyncGenerator<Found> {
  const all = db
    .selectFrom('tournaments')
    .select(['id', 'code', 'title', 'created_at'])
    .orderBy('id', 'desc');
  for (const { id, code, title, created_at: createdAt } of await all.execute()) {
    const entered = await db
      .selectFrom('tournament_log')
      .select('event')
      .where((row) => row.and({ tournament_id: id, lane: SHARED_LANE, type: 'entered' }))
      .execute();
    const names = entered
      .map(({ event }) => (JSON.parse(event) as TournamentEventOf<'entered'>).name)
      .filter(matches);
    if (names.length > 0 || matches(title))
      yield { kind: 'tournament', code, createdAt, texts: title ? [title, ...names] : names };
  }
}

/** The tournaments, then the rooms, with this text in a name or a title, whatever its case and accents. Newest first. */
export async function* find(db: Sql, text: string): AsyncGenerator<Found> {
  const wanted = folded(text);
  const matches = (each: string): boolean => folded(each).includes(wanted);
  yield* findTournaments(db, matches);
  yield* findRooms(db, matches);
}

export type Stats = Record<'rooms' | 'unfinished' | 'finished' | 'players' | 'tournaments' | 'bytes', number>;

export async function readStats({ sql: db, kind }: Connection): Promise<Stats> {
  const bytes =
    kind === 'sqlite'
      ? sql`select page_count * page_size from pragma_page_count(), pragma_page_size()`
      : sql`select sum(pg_total_relation_size(oid)) from pg_class
          where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema())`;
  const stats = sql<Stats>`select
    (select count(*) from rooms) as rooms,
    (select count(*) from rooms where phase <> 'ended') as unfinished,
    (select count(*) from rooms where phase = 'ended') as finished,
    (select count(distinct player) from seats where player not like 'forgotten:%') as players,
    (select count(*) from tournaments) as tournaments,
    (${bytes}) as bytes`;
  return (await stats.execute(db)).rows[0] as Stats;
}
