import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import { UsageError } from '../usage-error.ts';
import type { Database, Sql } from './schema.ts';

const VERSIONS_TABLE = 'plouf_migration';
const LOCK_TABLE = 'plouf_migration_lock';

async function createTables(db: Kysely<unknown>, kind: Database['kind']): Promise<void> {
  await db.schema
    .createTable('rooms')
    .addColumn('id', kind === 'sqlite' ? 'integer' : 'bigserial', (id) =>
      kind === 'sqlite' ? id.primaryKey().autoIncrement() : id.primaryKey(),
    )
    .addColumn('code', 'text', (column) => column.notNull().unique())
    .addColumn('mode', 'text', (column) => column.notNull())
    .addColumn('rules', 'text', (column) => column.notNull())
    .addColumn('rules_key', 'text', (column) => column.notNull())
    .addColumn('preset', 'text')
    .addColumn('level', 'text')
    .addColumn('listed', 'integer', (column) => column.notNull())
    .addColumn('queue', 'text')
    .addColumn('players', 'text', (column) => column.notNull())
    .addColumn('phase', 'text', (column) => column.notNull())
    .addColumn('started', 'integer', (column) => column.notNull())
    .addColumn('winner', 'integer')
    .addColumn('reason', 'text')
    .addColumn('shots_0', 'integer', (column) => column.notNull())
    .addColumn('shots_1', 'integer', (column) => column.notNull())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .addColumn('changed_at', 'bigint', (column) => column.notNull())
    .execute();
  // Rooms are numbered in order of creation, so the keys of the games in play share a few pages of this index.
  const statements = [
    sql`create table log (room_id bigint not null, seq integer not null, events text not null, secret text,
      primary key (room_id, seq))`,
    sql`create table seats (room_id bigint not null, seat integer not null, player text not null,
      primary key (room_id, seat))`,
    sql`create table requests (player text not null, request text not null, room_id bigint not null,
      primary key (player, request))`,
    sql`create table pulse (at bigint not null)`,
    sql`insert into pulse (at) values (0)`,
    sql`create index seats_history on seats (player, room_id)`,
    sql`create index requests_room on requests (room_id)`,
    sql`create unique index rooms_queue on rooms (queue) where queue is not null`,
    sql`create index rooms_live on rooms (id) where listed = 1 and phase <> 'ended'`,
    sql`create index rooms_unfinished on rooms (id, changed_at) where phase <> 'ended'`,
    sql`create index rooms_unplayed on rooms (changed_at) where phase = 'ended' and started = 0 and winner is null`,
  ];
  for (const statement of statements) await statement.execute(db);
}

/** A released migration never changes: a new one follows it. */
function migrationsFor(kind: Database['kind']): Record<string, Migration> {
  return { '001-log': { up: (db) => createTables(db, kind) } };
}

/** Refuses what is neither empty nor a database that this version knows. It only reads. */
export async function checkFormat(db: Sql, kind: Database['kind'], name: string): Promise<'empty' | 'plouf'> {
  const listing =
    kind === 'sqlite'
      ? sql<{ name: string }>`select name from sqlite_master where type = 'table'`
      : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  const tables = (await listing.execute(db)).rows.map((table) => table.name);
  if (!tables.includes(VERSIONS_TABLE)) {
    if (tables.length > 0)
      throw new UsageError(`${name} holds another program's tables, and was left as it is.`);
    return 'empty';
  }
  const applied = await sql<{ name: string }>`select name from ${sql.table(VERSIONS_TABLE)}`.execute(db);
  if (applied.rows.some((version) => !(version.name in migrationsFor(kind)))) {
    throw new UsageError(`${name} was written by a newer version of Plouf, and was left as it is.`);
  }
  return 'plouf';
}

/** Servers that start together queue on the migrator's lock, and all but the first find nothing to do. */
export async function migrate({ sql: db, kind }: Database): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrationsFor(kind)) },
    migrationTableName: VERSIONS_TABLE,
    migrationLockTableName: LOCK_TABLE,
  }).migrateToLatest();
  if (error) throw error;
}
