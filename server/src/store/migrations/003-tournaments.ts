import { sql } from 'kysely';
import type { SqlHandle } from '../schema.ts';

export async function createTournaments({ sql: db, kind }: SqlHandle): Promise<void> {
  const id = sql.raw(kind === 'sqlite' ? 'integer primary key autoincrement' : 'bigserial primary key');
  const keyedOnly = sql.raw(kind === 'sqlite' ? 'without rowid' : '');
  const statements = [
    sql`create table tournaments (id ${id}, code text not null unique, format text not null, title text not null,
      host text, request text, day text, challenge integer not null, created_at bigint not null, ends_at bigint)`,
    sql`create table tournament_log (tournament_id bigint not null, lane text not null, seq integer not null,
      type text not null, event text not null, fleets text, primary key (tournament_id, lane, seq))`,
    sql`create table members (player text not null, tournament_id bigint not null, entered integer not null,
      sunk_day text, primary key (player, tournament_id)) ${keyedOnly}`,
    sql`create table spreads (tournament_id bigint not null, shots integer not null, players integer not null,
      primary key (tournament_id, shots)) ${keyedOnly}`,
    sql`create unique index tournaments_request on tournaments (host, request) where request is not null`,
    sql`create unique index tournaments_day on tournaments (day) where day is not null`,
    sql`create index members_tournament on members (tournament_id)`,
  ];
  for (const statement of statements) await statement.execute(db);
}
