import { sql, type Insertable } from 'kysely';
import { UsageError } from '../usage-error.ts';
import { ROOM_TABLES, type Database, type Sql, type Tables } from './schema.ts';

const ROOMS_PER_PAGE = 200;
const ROWS_PER_INSERT = 2_000;

type RoomTable = (typeof ROOM_TABLES)[number];

async function insertAll(db: Sql, table: RoomTable, rows: Insertable<Tables[RoomTable]>[]): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    await db
      .insertInto(table)
      .values(rows.slice(start, start + ROWS_PER_INSERT))
      .execute();
  }
}

async function copyRooms(from: Sql, to: Sql): Promise<number> {
  for (let copied = 0, afterId = 0; ;) {
    const page = from.selectFrom('rooms').selectAll().where('id', '>', afterId);
    const rooms = await page.orderBy('id').limit(ROOMS_PER_PAGE).execute();
    const lastId = rooms.at(-1)?.id;
    if (lastId === undefined) return copied;
    await to.insertInto('rooms').values(rooms).execute();
    for (const table of ROOM_TABLES) {
      const rows = from
        .selectFrom(table)
        .selectAll()
        .where('room_id', '>', afterId)
        .where('room_id', '<=', lastId);
      await insertAll(to, table, await rows.execute());
    }
    copied += rooms.length;
    afterId = lastId;
  }
}

/** Copies every room as of one instant, all or nothing, and gives their number. */
export function copyDatabase(from: Database, to: Database): Promise<number> {
  return to.sql.transaction().execute(async (target) => {
    if (await target.selectFrom('rooms').select('id').limit(1).executeTakeFirst()) {
      throw new UsageError('The database to copy into already holds games, and was left as it is.');
    }
    const copied = await from.sql.connection().execute(async (source) => {
      const begin =
        from.kind === 'sqlite' ? sql`begin deferred` : sql`begin isolation level repeatable read read only`;
      await begin.execute(source);
      return copyRooms(source, target).finally(() => sql`rollback`.execute(source));
    });
    if (to.kind === 'postgres') {
      await sql`select setval(pg_get_serial_sequence('rooms', 'id'), max(id)) from rooms`.execute(target);
    }
    return copied;
  });
}
