import { sql } from 'kysely';
import type { Connection } from '../schema.ts';
import { addToTotals } from '../totals.ts';

/** It folds no game, so that it stays short on a large database: the sweep does that, a few at a time. */
export async function createRecords({ sql: db, kind }: Connection): Promise<void> {
  const bytes = sql.raw(kind === 'sqlite' ? 'blob' : 'bytea');
  const id = sql.raw(kind === 'sqlite' ? 'integer' : 'bigint');
  const keyedOnly = sql.raw(kind === 'sqlite' ? 'without rowid' : '');
  const statements = [
    // A server of the first format would take a folded game for a damaged one, or add to it. Now it fails to read
    // or write the log at all, and answers `unavailable` until it is upgraded.
    sql`alter table log rename column secret to fleet`,
    sql`alter table rooms add column tournament text`,
    sql`alter table rooms add column bots integer not null default 0`,
    sql`alter table rooms add column folded integer not null default 0`,
    sql`alter table seats add column ended_at bigint`,
    sql`alter table seats add column revealed_under text`,
    sql`alter table pulse add column revision integer not null default 0`,
    sql`alter table pulse add column erased integer not null default 0`,
    sql`update seats set ended_at = changed_at, revealed_under = case when mode = 'computer'
          and exists (select 1 from log where log.room_id = rooms.id and log.seq > 0 and fleet is not null)
        then rules_key end
      from rooms where rooms.id = seats.room_id and phase = 'ended'`,
    sql`create table records (room_id ${id} primary key, packed ${bytes} not null)`,
    sql`create table totals (player text not null, mode text not null, rules_key text not null,
      played integer not null, wins integer not null, sunk integer not null, shots bigint not null, best integer,
      recent text not null, room_id bigint not null, primary key (player, mode, rules_key)) ${keyedOnly}`,
    sql`create table level_totals (player text not null, level text not null, played integer not null,
      wins integer not null, primary key (player, level)) ${keyedOnly}`,
    sql`create table amendments (revision integer not null, code text not null, at bigint not null,
      primary key (revision, code))`,
    sql`create index seats_playing on seats (player, room_id) where ended_at is null`,
    sql`create index seats_revealed on seats (player, revealed_under, ended_at, room_id)
      where revealed_under is not null`,
    sql`create index rooms_unfolded on rooms (id) where phase = 'ended' and folded = 0`,
    sql`create index rooms_ended on rooms (changed_at) where phase = 'ended'`,
    sql`create index rooms_tournament on rooms (tournament) where tournament is not null`,
  ];
  for (const statement of statements) await statement.execute(db);
  await addToTotals(db, sql`true`);
}
