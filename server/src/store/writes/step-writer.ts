import { brotliCompressSync, constants } from 'node:zlib';
import { sql, type Kysely, type SqlBool, type RawBuilder } from 'kysely';
import type { Sql } from '../schema.ts';
import type { Columns, Step } from './steps.ts';
import { addToTotals, recountTotals } from './totals.ts';

type StepOf<Type extends Step['type']> = Extract<Step, { type: Type }>;

/** As fast as deflate, and small enough for two `classic` duels to share a page of SQLite. */
const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 16 };

/** A step's table and columns were checked where it was made. */
const anyTable = (db: Sql) => db as unknown as Kysely<Record<string, Columns>>;

function matching(where: Columns): RawBuilder<SqlBool> {
  const conditions = Object.entries(where).map(([column, value]) => {
    if (Array.isArray(value))
      return value.length ? sql`${sql.ref(column)} in (${sql.join(value)})` : sql`false`;
    return value === null ? sql`${sql.ref(column)} is null` : sql`${sql.ref(column)} = ${value}`;
  });
  return sql`${sql.join([sql`true`, ...conditions], sql` and `)}`;
}

async function insertRows(db: Sql, table: string, rows: object[]): Promise<boolean> {
  if (rows.length === 0) return true;
  const insert = anyTable(db)
    .insertInto(table)
    .values(rows)
    .onConflict((on) => on.doNothing());
  return (await insert.executeTakeFirst()).numInsertedOrUpdatedRows === BigInt(rows.length);
}

async function updateRows(db: Sql, table: string, where: Columns, set: Columns): Promise<boolean> {
  return (
    (await anyTable(db).updateTable(table).set(set).where(matching(where)).executeTakeFirst())
      .numUpdatedRows > 0n
  );
}

async function openRoom(db: Sql, { room, log, seats, names }: StepOf<'open-room'>): Promise<boolean> {
  if (!(await insertRows(db, 'codes', [{ code: room.code, kind: 'room' }]))) return false;
  const insert = db
    .insertInto('rooms')
    .values(room)
    .onConflict((on) => on.doNothing());
  const opened = await insert.returning('id as room_id').executeTakeFirst();
  if (!opened) return false;
  for (const [table, rows] of Object.entries({ log: [log], seats, seat_names: names }))
    await insertRows(
      db,
      table,
      rows.map((row) => ({ ...row, ...opened })),
    );
  return true;
}

/** Rematch offers may follow the record in the log. */
async function packRoom(db: Sql, { roomId, length }: StepOf<'pack-room'>): Promise<void> {
  await addToTotals(db, sql`room_id = ${roomId}`);
  // The rows are joined as text, by the database: parsing them would cost more than all the rest.
  const joined = sql<{ events: string; secrets: string | null }>`select
      string_agg(substr(events, 2, length(events) - 2), ',' order by seq) as events,
      string_agg(fleet, ',' order by seq) as secrets
    from log where room_id = ${roomId}`;
  const [row] = (await joined.execute(db)).rows;
  const record = `{"events":[${row?.events ?? ''}],"secrets":[${row?.secrets ?? ''}]}`;
  await insertRows(db, 'records', [
    { room_id: roomId, packed: brotliCompressSync(record, { params: BROTLI }) },
  ]);
  await db.deleteFrom('log').where('room_id', '=', roomId).execute();
  await updateRows(db, 'rooms', { id: roomId }, { packed_events: length });
}

async function deleteRooms(db: Sql, { ids }: StepOf<'delete-rooms'>): Promise<void> {
  // The rooms' own rows go first, since they are what writers lock.
  const rooms = await db
    .deleteFrom('rooms')
    .where(matching({ id: ids }))
    .returning('code')
    .execute();
  const seats = await db
    .deleteFrom('seats')
    .where(matching({ room_id: ids }))
    .returning(['player', 'won'])
    .execute();
  for (const table of ['seat_names', 'log', 'records'] as const)
    await db
      .deleteFrom(table)
      .where(matching({ room_id: ids }))
      .execute();
  for (const table of ['codes', 'requests'] as const)
    await db
      .deleteFrom(table)
      .where(matching({ code: rooms.map(({ code }) => code) }))
      .execute();
  await recountTotals(
    db,
    seats.flatMap(({ player, won }) => (won === null ? [] : (player ?? []))),
  );
}

async function logEvents(db: Sql, { code, events }: StepOf<'log'>): Promise<void> {
  const grown = db
    .updateTable('tournaments')
    .set({ length: sql`length + ${events.length}` })
    .where('code', '=', code);
  const row = await grown.returning('length').executeTakeFirst();
  if (!row) return;
  const first = row.length - events.length;
  await insertRows(
    db,
    'tournament_log',
    events.map((event, index) => ({ code, seq: first + index, event: JSON.stringify(event) })),
  );
}

async function amend(db: Sql, { codes, at }: StepOf<'amend'>): Promise<void> {
  const next = db
    .updateTable('pulse')
    .set({ revision: sql`revision + 1` })
    .returning('revision');
  const { revision } = await next.executeTakeFirstOrThrow();
  await insertRows(
    db,
    'amendments',
    codes.map((code) => ({ revision, code, at })),
  );
}

const tally = (db: Sql, group: string): Promise<unknown> =>
  sql`update places set (points, rounds, skill) = (
      select coalesce(sum(points), 0), count(*), round(avg(skill)) from entrants where place = key and points is not null
    ) where owner = ${group}`.execute(db);

/** Writes one step, and gives false if it lost. */
export async function writeStep(db: Sql, step: Exclude<Step, { type: 'append' }>): Promise<boolean> {
  switch (step.type) {
    case 'open-room':
      return openRoom(db, step);
    case 'insert':
      return (await insertRows(db, step.table, step.rows)) || !step.isNeeded;
    case 'update':
      return (await updateRows(db, step.table, step.where, step.set)) || !step.isNeeded;
    case 'revise': {
      const { table, code, known, set } = step;
      const where = known === null ? { code } : { code, revision: known };
      return (await updateRows(db, table, where, { ...set, revision: sql`revision + 1` })) || known === null;
    }
    case 'delete':
      await anyTable(db).deleteFrom(step.table).where(matching(step.where)).execute();
      break;
    case 'pack-room':
      await packRoom(db, step);
      break;
    case 'delete-rooms':
      await deleteRooms(db, step);
      break;
    case 'log':
      await logEvents(db, step);
      break;
    case 'tally':
      await tally(db, step.group);
      break;
    case 'amend':
      await amend(db, step);
  }
  return true;
}
