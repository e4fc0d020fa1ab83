import { isBetweenPeople } from '@plouf/shared';
import { amend } from './amendments.ts';
import { deleteRoomRows, ROOMS_AT_ONCE } from './deletion.ts';
import { renameSeats } from './renaming.ts';
import type { Connection } from './schema.ts';

/** `name` takes the place of the player's own. */
export type Forgetting = { player: string; name: string; now: number };

/**
 * Parts a player from a few of their rooms, and says whether there were any. Games played alone are deleted. In the
 * others the seat is renamed, and given to nobody, under a key that does not tell which seats were the same player's.
 */
export function forgetRooms({ sql: pool }: Connection, { player, name, now }: Forgetting): Promise<boolean> {
  return pool.transaction().execute(async (db) => {
    const rooms = await db
      .selectFrom('seats')
      .innerJoin('rooms', 'rooms.id', 'seats.room_id')
      .select(['id', 'code', 'seat', 'mode', 'tournament'])
      .where('player', '=', player)
      .orderBy('room_id')
      .limit(ROOMS_AT_ONCE)
      .execute();
    for (const { id, seat, ...room } of rooms) {
      if (!isBetweenPeople(room) && room.tournament === null) {
        await deleteRoomRows(db, [id]);
        continue;
      }
      await renameSeats(db, id, { [seat]: name });
      const nobody = { player: `forgotten:${id}:${seat}` };
      await db.updateTable('seats').set(nobody).where('room_id', '=', id).where('seat', '=', seat).execute();
    }
    for (const table of ['requests', 'totals', 'level_totals'] as const)
      await db.deleteFrom(table).where('player', '=', player).execute();
    const codes = rooms.map((room) => room.code);
    await amend(db, codes, { now, erases: true });
    return rooms.length > 0;
  });
}
