import { sql } from 'kysely';
import { ROOM_TABLES, type Connection, type Sql } from './schema.ts';

const DELETED_AT_ONCE = 50;

/** The room's own row goes first, since it is what writers lock. */
export async function deleteRoomRows(db: Sql, ids: readonly number[]): Promise<void> {
  await db.deleteFrom('rooms').where('id', 'in', ids).execute();
  for (const table of ROOM_TABLES) await db.deleteFrom(table).where('room_id', 'in', ids).execute();
}

/** Deletes a few of the rooms that ended before `before` with no battle and no winner, and gives their codes. */
export async function deleteUnplayed(
  { sql: pool }: Connection,
  { before }: { before: number; now: number },
): Promise<string[]> {
  const rooms = await pool
    .selectFrom('rooms')
    .select(['id', 'code'])
    .where(sql<boolean>`phase = 'ended' and started = 0 and winner is null`)
    .where('changed_at', '<', before)
    .where('tournament', 'is', null)
    .limit(DELETED_AT_ONCE)
    .execute();
  const ids = rooms.map((room) => room.id);
  if (ids.length > 0) await pool.transaction().execute((db) => deleteRoomRows(db, ids));
  return rooms.map((room) => room.code);
}
