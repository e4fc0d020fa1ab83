import type { Accepted, GameEvent, Seat } from '@plouf/shared';
import type { LogRow } from './schema.ts';

/** A room's rows make no sense. It concerns that room alone. */
export class UnreadableRoom extends Error {}

export type Tail = { events: GameEvent[]; secrets: NonNullable<Accepted['secret']>[] };
export type Seated = { seat: Seat; player: string };

/** The parser's own message is dropped, since it quotes the text, which may be a fleet. */
function parseJson(text: string, seq: number): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UnreadableRoom(`The row of event ${seq} is not JSON`);
  }
}

/** Reads a room's rows, which must number their events from `from` without a gap. */
export function parseLog(rows: readonly Pick<LogRow, 'events' | 'secret'>[], from: number): Tail {
  const tail: Tail = { events: [], secrets: [] };
  for (const row of rows) {
    const seq = from + tail.events.length;
    const events = parseJson(row.events, seq) as (GameEvent | null)[];
    if (!Array.isArray(events) || events.length === 0) throw new UnreadableRoom(`Event ${seq} is missing`);
    for (const [index, event] of events.entries()) {
      if (event?.seq !== seq + index) throw new UnreadableRoom(`Event ${seq + index} is missing`);
      tail.events.push(event);
    }
    if (row.secret !== null) tail.secrets.push(parseJson(row.secret, seq) as Tail['secrets'][number]);
  }
  return tail;
}
