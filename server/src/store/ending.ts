import { hasLevel, type EventOf } from '@plouf/shared';
import { sql } from 'kysely';
import { fold, parseStored, selectStored, UnreadableRoom } from './log.ts';
import type { Connection, Sql } from './schema.ts';
import { addToTotals } from './totals.ts';
import { recordResult } from './tournaments/writer.ts';

const FOLDED_AT_ONCE = 20;

/** Everything that a game's end changes. Every end comes through here once, in the transaction that stores it. */
export async function endGame(db: Sql, roomId: number, ending: EventOf<'ended'>): Promise<void> {
  const { seq, at, winner, reason, shots, fleets } = ending;
  const room = await db
    .updateTable('rooms')
    .set({
      phase: 'ended',
      changed_at: at,
      queue: null,
      winner,
      reason,
      shots_0: shots[0],
      shots_1: shots[1],
    })
    .where('id', '=', roomId)
    .returning(['code', 'mode', 'rules_key', 'tournament'])
    .executeTakeFirstOrThrow();
  const revealedUnder = hasLevel(room) && fleets[0] ? room.rules_key : null;
  await db
    .updateTable('seats')
    .set({ ended_at: at, revealed_under: revealedUnder })
    .where('room_id', '=', roomId)
    .execute();
  await addToTotals(db, sql`rooms.id = ${roomId}`);
  if (room.tournament !== null) {
    const { events } = parseStored(await selectStored(db, roomId, 0), 0);
    await recordResult(db, room.tournament, { id: roomId, code: room.code }, events);
  }
  await fold(db, roomId, seq + 1);
}

/** Keeps other writers from a room until the transaction ends. Gives nothing if the room is gone. */
export function lockRoom(db: Sql, roomId: number): Promise<{ folded: number; players: string } | undefined> {
  return db
    .updateTable('rooms')
    .set({ folded: sql`folded` })
    .where('id', '=', roomId)
    .returning(['folded', 'players'])
    .executeTakeFirst();
}

/**
 * Folds a few of the games that ended before the database had `records`, and gives the last id that it looked at, or
 * null when none is left. A damaged room is left as it is.
 */
export async function foldOlder({ sql: pool }: Connection, afterId: number): Promise<number | null> {
  const rooms = await pool
    .selectFrom('rooms')
    .select('id')
    .where(sql<boolean>`phase = 'ended' and folded = 0`)
    .where('id', '>', afterId)
    .orderBy('id')
    .limit(FOLDED_AT_ONCE)
    .execute();
  if (rooms.length === 0) return null;
  await pool.transaction().execute(async (db) => {
    for (const { id } of rooms) {
      if ((await lockRoom(db, id))?.folded !== 0) continue;
      try {
        const { events } = parseStored(await selectStored(db, id, 0), 0);
        if (events.length > 0) await fold(db, id, events.length);
      } catch (error) {
        if (!(error instanceof UnreadableRoom)) throw error;
      }
    }
  });
  return rooms.at(-1)?.id ?? null;
}
