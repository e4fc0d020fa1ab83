import { sql } from 'kysely';
import type { SqlHandle } from '../schema.ts';
import { moveRooms } from './004-rooms.ts';
import { moveTournaments } from './004-tournaments.ts';

/** Takes names out of the logs, parts the daily board from tournaments, and makes room for groups. */
export async function createPlaces({ sql: db, kind }: SqlHandle): Promise<void> {
  const run = async (statements: string): Promise<void> => {
    for (const statement of statements.split(';')) await sql.raw(statement).execute(db);
  };
  const keyedOnly = kind === 'sqlite' ? 'without rowid' : '';
  const revised = `id ${kind === 'sqlite' ? 'integer primary key autoincrement' : 'bigserial primary key'},
    code text not null unique, revision integer not null default 0, created_at bigint not null`;

  // The old tables are copied and dropped rather than renamed, since PostgreSQL's keys would keep their names.
  for (const table of ['seats', 'requests', 'tournaments', 'tournament_log'])
    await run(`create table old_${table} as select * from ${table}; drop table ${table}`);

  await run(`
    create index old_log on old_tournament_log (tournament_id, lane, seq);
    create table codes (code text primary key, kind text not null) ${keyedOnly};
    create table requests (player text not null, request text not null, code text not null,
      primary key (player, request)) ${keyedOnly};
    create table seats (room_id bigint not null, seat integer not null, player text, place text, ended_at bigint,
      revealed_under text, won integer, sunk_in integer, primary key (room_id, seat)) ${keyedOnly};
    create table seat_names (room_id bigint not null, seat integer not null, name text not null, rematch_name text,
      primary key (room_id, seat)) ${keyedOnly};
    create table tournaments (${revised}, format text not null, title text not null, host text, group_code text,
      source text, fleets text, length integer not null default 0, minutes integer not null, started_at bigint,
      ends_at bigint, closes_at bigint not null, closed_at bigint, owes_points integer not null,
      owes_skill integer not null);
    create table tournament_log (code text not null, seq integer not null, event text not null, primary key (code, seq));
    create table entrants (code text not null, entrant integer not null, place text not null,
      removed integer not null default 0, points integer,
      skill integer, primary key (code, entrant)) ${keyedOnly};
    create table places (key text primary key, owner text not null, number bigint not null, player text,
      name text not null, bot integer not null, pass text, given integer not null default 0,
      removed integer not null default 0, points integer not null default 0, rounds integer not null default 0,
      skill integer, daily_day text, daily_room text, daily_shots integer) ${keyedOnly};
    create table barred (code text not null, player text not null, primary key (code, player)) ${keyedOnly};
    create table days (${revised}, day text not null unique, rules text not null, fleet text not null,
      next_at bigint not null, closed integer not null default 0);
    create table day_entries (player text not null, day text not null, room text, finished integer not null,
      shots integer, primary key (player, day)) ${keyedOnly};
    create table groups (${revised}, title text not null, host text, naming text not null, language text not null,
      door_open integer not null, begun integer not null default 0, changed_at bigint not null);
    create table outages (began_at bigint not null, ended_at bigint not null);

    drop index rooms_unfolded;
    drop index rooms_unfinished;
    alter table rooms rename column folded to packed_events;
    alter table rooms add column practice text;
    alter table rooms add column stalls_at bigint not null default 0;
    alter table pulse drop column erased;
    update pulse set at = 0;

    insert into codes select code, 'room' from rooms;
    insert into requests select player, request, code from old_requests join rooms on id = room_id;
    insert into seats select room_id, seat, case when player not like 'forgotten:%' then player end, null, ended_at,
        revealed_under, case when winner is not null and tournament is null then case winner when seat then 1 else 0 end end,
        case when winner = seat and reason = 'sunk' then case seat when 0 then shots_0 else shots_1 end end
      from old_seats join rooms on id = room_id`);

  await moveRooms(db);
  await moveTournaments(db);

  await run(`
    delete from seat_names where (room_id, seat) in (select room_id, seat from seats where place is not null);
    alter table rooms drop column players;
    drop table old_seats; drop table old_requests; drop table old_tournaments; drop table old_tournament_log;
    drop table members; drop table spreads;

    create index requests_code on requests (code);
    create index rooms_stalling on rooms (stalls_at) where phase <> 'ended';
    create index seats_history on seats (player, room_id) where player is not null;
    create index seats_playing on seats (player, room_id) where ended_at is null;
    create index seats_revealed on seats (player, revealed_under, ended_at, room_id) where revealed_under is not null;
    create index seats_place on seats (place, room_id) where place is not null;
    create index tournaments_host on tournaments (host) where host is not null;
    create index tournaments_group on tournaments (group_code, id) where group_code is not null;
    create index tournaments_source on tournaments (source) where source is not null;
    create index tournaments_closing on tournaments (closed_at, closes_at);
    create index tournaments_owing on tournaments (id) where owes_points + owes_skill > 0;
    create index entrants_place on entrants (place, points, skill);
    create unique index places_owner on places (owner, player);
    create index places_player on places (player) where player is not null;
    create unique index places_pass on places (pass) where pass is not null;
    create index places_daily on places (daily_room) where daily_room is not null;
    create index day_entries_spread on day_entries (day, shots);
    create index groups_host on groups (host) where host is not null`);
}
