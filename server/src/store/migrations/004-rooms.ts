import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { sql, type QueryExecutorProvider } from 'kysely';

const ROOMS_AT_ONCE = 200;
const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 16 };

type Db = QueryExecutorProvider;
type OldEvent = { seq: number; type: string; seat?: number; name?: string | null; seen?: unknown };
type OldRecord = { events: OldEvent[]; secrets: unknown[] };
type OldRoom = { id: number; mode: string; phase: string; players: string; packed: Uint8Array | null };
type OldRow = { room_id: number; seq: number; events: string; fleet: string | null };
type Names = { name?: string; rematch_name?: string }[];

/** What cannot be read cannot be kept either, since a name may be in it. Its room stays as unreadable as it was. */
export function orElse<Value>(read: () => Value, blank: Value): Value {
  try {
    return read();
  } catch {
    return blank;
  }
}

/** Takes people's names out into `names`, and drops the Admiral's `seen`, which its secret has too. */
function strip(events: OldEvent[], { mode }: OldRoom, names: Names): OldEvent[] {
  return events.map(({ seen: _seen, ...kept }) => {
    const { name, ...event } = kept;
    const { seat = 0, type } = event;
    if (typeof name !== 'string' || (mode !== 'duel' && seat === 1)) return kept;
    names[seat] = { ...names[seat], [type === 'joined' ? 'name' : 'rematch_name']: name };
    return type === 'joined' ? { ...kept, name: null } : event;
  });
}

const pack = (record: OldRecord): Uint8Array =>
  brotliCompressSync(JSON.stringify(record), { params: BROTLI });

/** The first format left a finished game in its rows. */
async function packRows(db: Db, { id }: OldRoom, rows: OldRow[]): Promise<void> {
  const read = (): OldRecord => ({
    events: rows.flatMap((row) => JSON.parse(row.events) as OldEvent[]),
    secrets: rows.flatMap((row): unknown => (row.fleet === null ? [] : JSON.parse(row.fleet))),
  });
  const record = orElse(read, { events: [], secrets: [] });
  const { events } = record;
  if (!events.some((event) => event?.type === 'ended') || events.some((event, seq) => event?.seq !== seq))
    return;
  await sql`insert into records values (${id}, ${pack(record)})`.execute(db);
  await sql`delete from log where room_id = ${id}`.execute(db);
  await sql`update rooms set packed_events = ${events.length} where id = ${id}`.execute(db);
}

async function moveRoom(db: Db, room: OldRoom, rows: OldRow[]): Promise<void> {
  const { id, packed } = room;
  const names: Names = orElse(() => (JSON.parse(room.players) as string[]).map((name) => ({ name })), []);
  if (packed) {
    const read = (): OldRecord => {
      const { events, secrets } = JSON.parse(brotliDecompressSync(packed).toString()) as OldRecord;
      return { events: strip(events, room, names), secrets };
    };
    await sql`update records set packed = ${pack(orElse(read, { events: [], secrets: [] }))} where room_id = ${id}`.execute(
      db,
    );
  }
  for (const row of rows.filter(({ events }) => /"(name|seen)":/.test(events))) {
    row.events = JSON.stringify(orElse(() => strip(JSON.parse(row.events) as OldEvent[], room, names), []));
    await sql`update log set events = ${row.events} where room_id = ${id} and seq = ${row.seq}`.execute(db);
  }
  if (room.phase === 'ended' && !packed) await packRows(db, room, rows);
  for (const [seat, { name = '', rematch_name = null } = {}] of names
    .slice(0, room.mode === 'duel' ? 2 : 1)
    .entries())
    await sql`insert into seat_names values (${id}, ${seat}, ${name}, ${rematch_name})`.execute(db);
}

/** Moves every room's names to `seat_names`. */
export async function moveRooms(db: Db): Promise<void> {
  for (let after = 0; ;) {
    const { rows: rooms } = await sql<OldRoom>`select id, mode, phase, players, packed
      from rooms left join records on room_id = id where id > ${after} order by id limit ${ROOMS_AT_ONCE}`.execute(
      db,
    );
    const last = rooms.at(-1)?.id;
    if (last === undefined) return;
    const log = sql<OldRow>`select * from log where room_id > ${after} and room_id <= ${last} order by room_id, seq`;
    const { rows } = await log.execute(db);
    for (const room of rooms)
      await moveRoom(
        db,
        room,
        rows.filter((row) => row.room_id === room.id),
      );
    after = last;
  }
}
