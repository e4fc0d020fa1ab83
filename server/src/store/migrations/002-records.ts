import { sql } from 'kysely';
import type { SqlHandle, Sql } from '../schema.ts';

/** No grid has 1,000 cells. */
const DIGITS = 3;
const RECENT_LENGTH = sql.lit(20 * DIGITS);

const won = sql`case when winner = seat then 1 else 0 end`;
const score = sql`case when winner = seat and reason = 'sunk' then case seat when 0 then shots_0 else shots_1 end end`;
const digits = sql`substr(cast(1000 + score as text), 2)`;

/** Counts every finished game in its players' totals. */
async function addToTotals(db: Sql): Promise<void> {
  const games = sql`seats join rooms on rooms.id = seats.room_id
    where winner is not null and tournament is null`;
  await sql`insert into totals (player, mode, rules_key, played, wins, sunk, shots, best, room_id, recent)
    select player, mode, rules_key, count(*), sum(won), count(score), coalesce(sum(score), 0), min(score), min(best_id),
      substr(coalesce(string_agg(${digits}, '' order by changed_at desc, id desc), ''), 1, ${RECENT_LENGTH})
    from (
      select player, mode, rules_key, changed_at, id, ${won} as won, ${score} as score,
        first_value(id) over (partition by player, mode, rules_key order by ${score} nulls last, changed_at, id)
          as best_id
      from ${games}
    ) as games
    group by player, mode, rules_key order by player`.execute(db);
  await sql`insert into level_totals (player, level, played, wins)
    select player, level, count(*), sum(${won}) from ${games} and level is not null
    group by player, level`.execute(db);
}

export async function createRecords({ sql: db, kind }: SqlHandle): Promise<void> {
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
  await addToTotals(db);
}
