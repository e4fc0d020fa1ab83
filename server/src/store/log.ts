import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { MAX_SEEN, rulesKey, type Accepted, type GameEvent, type Rules, type Seat } from '@plouf/shared';
import { sql } from 'kysely';
import type { LogRow, Sql } from './schema.ts';

/** A room's rows make no sense. It concerns that room alone. */
export class UnreadableRoom extends Error {}

export type Tail = { events: GameEvent[]; secrets: NonNullable<Accepted['secret']>[] };
export type Seated = { seat: Seat; player: string };

/** A row of the log, or the record that stands before them all. */
type Stored = ({ packed: null } & Pick<LogRow, 'events' | 'fleet'>) | { packed: Uint8Array };

/** As fast as deflate, and small enough for two `classic` duels to share a page of SQLite. */
const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 16 };

/** The parser's own message is dropped, since it quotes the text, which may be a fleet. */
function parseJson(text: string, seq: number): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UnreadableRoom(`The row of event ${seq} is not JSON`);
  }
}

export const pack = (json: string): Uint8Array => brotliCompressSync(json, { params: BROTLI });

export function unpack(packed: Uint8Array): Tail {
  try {
    return JSON.parse(brotliDecompressSync(packed).toString()) as Tail;
  } catch {
    throw new UnreadableRoom('The record is damaged');
  }
}

/** One statement reads both tables, so that a game is whole even if it is being folded. */
export async function selectStored(db: Sql, roomId: number, from: number): Promise<Stored[]> {
  const query = sql<Stored>`select -1 as seq, packed, null as events, null as fleet
      from records join rooms on rooms.id = room_id where room_id = ${roomId} and folded > ${from}
    union all select seq, null, events, fleet from log where room_id = ${roomId} and seq >= ${from}
    order by seq`;
  return (await query.execute(db)).rows;
}

/** Reads a room's rows, which must number their events from `from` without a gap. A record gives all its secrets. */
export function parseStored(rows: readonly Stored[], from: number): Tail {
  const tail: Tail = { events: [], secrets: [] };
  for (const row of rows) {
    const seq = from + tail.events.length;
    let events: (GameEvent | null)[];
    if (row.packed === null) {
      events = parseJson(row.events, seq) as typeof events;
      if (row.fleet !== null) tail.secrets.push(parseJson(row.fleet, seq) as Tail['secrets'][number]);
    } else {
      const record = unpack(row.packed);
      events = record.events.slice(from);
      tail.secrets.push(...record.secrets);
    }
    if (!Array.isArray(events) || events.length === 0) throw new UnreadableRoom(`Event ${seq} is missing`);
    for (const [index, event] of events.entries()) {
      if (event?.seq !== seq + index) throw new UnreadableRoom(`Event ${seq + index} is missing`);
      tail.events.push(event);
    }
  }
  return tail;
}

/** Replaces the rows of a finished game, whose log has `length` events, by one. Rematch offers may follow it. */
export async function fold(db: Sql, roomId: number, length: number): Promise<void> {
  // The rows are joined as text, by the database: parsing them would cost more than all the rest.
  const joined = sql<{ events: string; secrets: string | null }>`select
      string_agg(substr(events, 2, length(events) - 2), ',' order by seq) as events,
      string_agg(fleet, ',' order by seq) as secrets
    from log where room_id = ${roomId}`;
  const [row] = (await joined.execute(db)).rows;
  const packed = pack(`{"events":[${row?.events ?? ''}],"secrets":[${row?.secrets ?? ''}]}`);
  await db.insertInto('records').values({ room_id: roomId, packed }).execute();
  await db.deleteFrom('log').where('room_id', '=', roomId).execute();
  await db.updateTable('rooms').set({ folded: length }).where('id', '=', roomId).execute();
}

export function selectRevealed(
  db: Sql,
  player: string,
  rules: Rules,
): Promise<{ room_id: number; seat: Seat }[]> {
  return db
    .selectFrom('seats')
    .select(['room_id', 'seat'])
    .where('player', '=', player)
    .where('revealed_under', '=', rulesKey(rules))
    .orderBy('ended_at', 'desc')
    .orderBy('room_id', 'desc')
    .limit(MAX_SEEN)
    .execute();
}
