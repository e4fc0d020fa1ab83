import type { GameEvent, Seat } from '@plouf/shared';
import { amend } from './amendments.ts';
import { lockRoom } from './ending.ts';
import { pack, unpack, UnreadableRoom } from './log.ts';
import type { Connection, Sql } from './schema.ts';

/** The new name of each seat that gets one. */
export type NewNames = Partial<Record<Seat, string>>;

const renamed = (events: GameEvent[], names: NewNames): GameEvent[] =>
  events.map((event) => {
    const name = 'name' in event && names[event.seat];
    return name ? { ...event, name } : event;
  });

/** Text that cannot be read cannot be kept either, since the name may be in it. */
function rewrite<Value>(change: () => Value, blank: Value): Value {
  try {
    return change();
  } catch (error) {
    if (error instanceof UnreadableRoom || error instanceof SyntaxError || error instanceof TypeError)
      return blank;
    throw error;
  }
}

/** Replaces names wherever a room's rows hold them. No commitment covers a name, so the game still passes the proof. */
export async function renameSeats(db: Sql, roomId: number, names: NewNames): Promise<void> {
  const room = await lockRoom(db, roomId);
  if (!room) return;
  const renameList = (): string[] =>
    (JSON.parse(room.players) as string[]).map((name, seat) => names[seat as Seat] ?? name);
  const players = JSON.stringify(rewrite(renameList, []));
  await db.updateTable('rooms').set({ players }).where('id', '=', roomId).execute();

  const log = db.selectFrom('log').select(['seq', 'events']).where('room_id', '=', roomId);
  for (const row of await log.where('events', 'like', '%"name":%').execute()) {
    const events = JSON.stringify(rewrite(() => renamed(JSON.parse(row.events) as GameEvent[], names), []));
    await db
      .updateTable('log')
      .set({ events })
      .where('room_id', '=', roomId)
      .where('seq', '=', row.seq)
      .execute();
  }

  const stored = await db
    .selectFrom('records')
    .select('packed')
    .where('room_id', '=', roomId)
    .executeTakeFirst();
  if (!stored) return;
  const renameRecord = () => {
    const { events, secrets } = unpack(stored.packed);
    return { events: renamed(events, names), secrets };
  };
  const packed = pack(JSON.stringify(rewrite(renameRecord, { events: [], secrets: [] })));
  await db.updateTable('records').set({ packed }).where('room_id', '=', roomId).execute();
}

export type Renaming = { code: string; seat: Seat; name: string; now: number };

/** Renames one seat, on every server. */
export function renameSeat({ sql: pool }: Connection, { code, seat, name, now }: Renaming): Promise<void> {
  return pool.transaction().execute(async (db) => {
    const room = await db.selectFrom('rooms').select('id').where('code', '=', code).executeTakeFirst();
    if (!room) return;
    await renameSeats(db, room.id, { [seat]: name });
    await amend(db, [code], { now });
  });
}
