import { SEATS, type Seat } from '@plouf/shared';
import type { RoomEntry, Sitter } from './batch.ts';
import { deleteRoomRows } from './deletion.ts';
import type { Sql } from './schema.ts';

/** Loses if the request already leads to a room. */
export async function bindRequest(db: Sql, roomId: number, { player, request }: Sitter): Promise<boolean> {
  if (request === null) return true;
  const insert = db.insertInto('requests').values({ player, request, room_id: roomId });
  const { numInsertedOrUpdatedRows } = await insert.onConflict((on) => on.doNothing()).executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

export async function sit(db: Sql, roomId: number, seat: Seat, sitter: Sitter): Promise<boolean> {
  const insert = db.insertInto('seats').values({ room_id: roomId, seat, player: sitter.player });
  const { numInsertedOrUpdatedRows } = await insert.onConflict((on) => on.doNothing()).executeTakeFirst();
  if (numInsertedOrUpdatedRows !== 1n) return false;
  if (await bindRequest(db, roomId, sitter)) return true;
  await db.deleteFrom('seats').where('room_id', '=', roomId).where('seat', '=', seat).execute();
  return false;
}

/** Gives the room's id. Loses, and leaves nothing behind, if the code, the place in the queue or the host's request is taken. */
export async function openRoom(db: Sql, { room, sitters, events, fleet }: RoomEntry): Promise<number | null> {
  if (await db.selectFrom('tournaments').select('id').where('code', '=', room.code).executeTakeFirst())
    return null;
  const insert = db.insertInto('rooms').values(room);
  const opened = await insert
    .onConflict((on) => on.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!opened) return null;
  for (const seat of SEATS) {
    const sitter = sitters[seat];
    if (!sitter || (await sit(db, opened.id, seat, sitter))) continue;
    await deleteRoomRows(db, [opened.id]);
    return null;
  }
  await db.insertInto('log').values({ room_id: opened.id, seq: 0, events, fleet }).execute();
  return opened.id;
}
