import { brotliDecompressSync } from 'node:zlib';
import type { Accepted, GameEvent } from '@plouf/shared';
import { sql } from 'kysely';
import type { Row, Sql } from '../schema.ts';

/** Rows that make no sense. It concerns their room or tournament alone, and not the store's health. */
export class Damaged extends Error {}

/** An event as it is stored: a person's name lies beside the log. */
export type StoredEvent =
  | Exclude<GameEvent, { type: 'joined' }>
  | (Omit<Extract<GameEvent, { type: 'joined' }>, 'name'> & { name: string | null });

export type Tail = { events: StoredEvent[]; secrets: NonNullable<Accepted['secret']>[] };

/** A row of the log, or the record that stands before them all. */
type Stored = ({ packed: null } & Pick<Row<'log'>, 'events' | 'fleet'>) | { packed: Uint8Array };

/** The parser's own message is dropped, since it quotes the text, which may be a fleet. */
export function parseStored<Value>(stored: string | Uint8Array, what: string): Value {
  try {
    return JSON.parse(typeof stored === 'string' ? stored : brotliDecompressSync(stored).toString()) as Value;
  } catch {
    throw new Damaged(`${what} is not JSON`);
  }
}

/** What `reading` gives, or undefined if it meets damaged rows. */
export const unlessDamaged = <Value>(reading: Promise<Value>): Promise<Value | undefined> =>
  reading.catch((error: unknown) => {
    if (error instanceof Damaged) return undefined;
    throw error;
  });

/** A room's events from `from` on, which must have no gap. A record gives all its secrets. */
export async function readLog(db: Sql, roomId: number, from: number): Promise<Tail> {
  // One statement reads both tables, so that a game is whole even if it is being packed.
  const query = sql<Stored>`select -1 as seq, packed, null as events, null as fleet
      from records join rooms on rooms.id = room_id where room_id = ${roomId} and packed_events > ${from}
    union all select seq, null, events, fleet from log where room_id = ${roomId} and seq >= ${from}
    order by seq`;
  const tail: Tail = { events: [], secrets: [] };
  for (const row of (await query.execute(db)).rows) {
    const seq = from + tail.events.length;
    let events: (StoredEvent | null)[];
    if (row.packed === null) {
      events = parseStored(row.events, `The row of event ${seq}`);
      if (row.fleet !== null) tail.secrets.push(parseStored(row.fleet, `The fleet of event ${seq}`));
    } else {
      const record = parseStored<Tail>(row.packed, 'The record');
      events = record.events.slice(from);
      tail.secrets.push(...record.secrets);
    }
    if (!Array.isArray(events) || events.length === 0) throw new Damaged(`Event ${seq} is missing`);
    for (const [index, event] of events.entries()) {
      if (event?.seq !== seq + index) throw new Damaged(`Event ${seq + index} is missing`);
      tail.events.push(event);
    }
  }
  return tail;
}

/** Of these rooms, each given with its next `seq`, the ids of those whose log has gone further. */
export async function findAhead(db: Sql, heads: [id: number, next: number][]): Promise<number[]> {
  // The list goes in as one JSON value, so that there is one query whatever its length. Only PostgreSQL is shared.
  const query = sql<{ id: number }>`select heads.id from (
      select (value ->> 0)::bigint as id, (value ->> 1)::integer as seq
      from json_array_elements(${JSON.stringify(heads)}::json)
    ) as heads
    where exists (select 1 from log where log.room_id = heads.id and log.seq = heads.seq)
      or exists (select 1 from rooms where rooms.id = heads.id and rooms.packed_events > heads.seq)`;
  return (await query.execute(db)).rows.map((row) => row.id);
}
