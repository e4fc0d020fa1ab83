import { sql } from 'kysely';
import type { SqlHandle } from '../schema.ts';

export async function createLog({ sql: db, kind }: SqlHandle): Promise<void> {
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
