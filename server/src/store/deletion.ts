import { sql, type SelectQueryBuilder } from 'kysely';
import { amend } from './amendments.ts';
import { ROOM_TABLES, type Connection, type Sql, type Tables } from './schema.ts';
import { recountTotals } from './totals.ts';

/** Moves wait while a deletion has the database, so each is short. */
export const ROOMS_AT_ONCE = 50;

export type RoomName = { id: number; code: string };

/** The room's own row goes first, since it is what writers lock. */
export async function deleteRoomRows(db: Sql, ids: readonly number[]): Promise<void> {
  await db.deleteFrom('rooms').where('id', 'in', ids).execute();
  for (const table of ROOM_TABLES) await db.deleteFrom(table).where('room_id', 'in', ids).execute();
}

/** Deletes rooms, and takes their games out of their players' totals. */
export async function deleteRooms(db: Sql, rooms: readonly RoomName[]): Promise<void> {
  if (rooms.length === 0) return;
  const ids = rooms.map((room) => room.id);
  const counted = await db
    .selectFrom('seats')
    .innerJoin('rooms', 'rooms.id', 'seats.room_id')
    .select('player')
    .distinct()
    .where('room_id', 'in', ids)
    .where('winner', 'is not', null)
    .where('tournament', 'is', null)
    .execute();
  await deleteRoomRows(db, ids);
  await recountTotals(
    db,
    counted.map((seat) => seat.player),
  );
}

type Selection = SelectQueryBuilder<Tables, 'rooms', object>;

/** Deletes a few of the rooms selected, on every server, and gives their number. */
export async function deleteSome(pool: Sql, selection: Selection, now: number): Promise<number> {
  const rooms = await selection.select(['id', 'code']).limit(ROOMS_AT_ONCE).execute();
  if (rooms.length === 0) return 0;
  await pool.transaction().execute(async (db) => {
    await deleteRooms(db, rooms);
    await amend(
      db,
      rooms.map((room) => room.code),
      { now },
    );
  });
  return rooms.length;
}

export type Expiry = { before: number; now: number };

/** A tournament's rooms go with it. */
const endedBefore = (db: Sql, before: number): Selection =>
  db.selectFrom('rooms').where('changed_at', '<', before).where('tournament', 'is', null);

/** For the rooms that ended with no battle and no winner. Conditions are spelt as in the partial indexes. */
export function deleteUnplayed({ sql: db }: Connection, { before, now }: Expiry): Promise<number> {
  const isUnplayed = sql<boolean>`phase = 'ended' and started = 0 and winner is null`;
  return deleteSome(db, endedBefore(db, before).where(isUnplayed), now);
}

export function deleteFinished({ sql: db }: Connection, { before, now }: Expiry): Promise<number> {
  return deleteSome(db, endedBefore(db, before).where(sql<boolean>`phase = 'ended'`), now);
}
