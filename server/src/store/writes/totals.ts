import { sql, type RawBuilder } from 'kysely';
import type { Sql } from '../schema.ts';

/** No grid has 1,000 cells. */
const DIGITS = 3;
const RECENT_LENGTH = sql.lit(20 * DIGITS);

const digits = sql`substr(cast(1000 + sunk_in as text), 2)`;
const isBetter = sql`excluded.best < totals.best or totals.best is null`;

export const parseRecent = (recent: string): number[] =>
  (recent.match(new RegExp(`.{${DIGITS}}`, 'g')) ?? []).map(Number).reverse();

/** Counts, in their players' totals, the games of the `seats` and `rooms` that meet a condition. */
export async function addToTotals(db: Sql, condition: RawBuilder<unknown>): Promise<void> {
  const games = sql`seats join rooms on rooms.id = seats.room_id
    where won is not null and player is not null and ${condition}`;
  await sql`insert into totals (player, mode, rules_key, played, wins, sunk, shots, best, room_id, recent)
    select player, mode, rules_key, count(*), sum(won), count(sunk_in), coalesce(sum(sunk_in), 0), min(sunk_in), min(best_id),
      substr(coalesce(string_agg(${digits}, '' order by changed_at desc, id desc), ''), 1, ${RECENT_LENGTH})
    from (
      select player, mode, rules_key, changed_at, id, won, sunk_in,
        first_value(id) over (partition by player, mode, rules_key order by sunk_in nulls last, changed_at, id)
          as best_id
      from ${games}
    ) as games
    group by player, mode, rules_key order by player
    on conflict (player, mode, rules_key) do update set
      played = totals.played + excluded.played, wins = totals.wins + excluded.wins,
      sunk = totals.sunk + excluded.sunk, shots = totals.shots + excluded.shots,
      best = case when ${isBetter} then excluded.best else totals.best end,
      room_id = case when ${isBetter} then excluded.room_id else totals.room_id end,
      recent = substr(excluded.recent || totals.recent, 1, ${RECENT_LENGTH})`.execute(db);
  await sql`insert into level_totals (player, level, played, wins)
    select player, level, count(*), sum(won) from ${games} and level is not null
    group by player, level
    on conflict (player, level) do update set
      played = level_totals.played + excluded.played, wins = level_totals.wins + excluded.wins`.execute(db);
}

/** Works these players' totals out again, after some of their games have gone. */
export async function recountTotals(db: Sql, players: readonly string[]): Promise<void> {
  if (players.length === 0) return;
  for (const table of ['totals', 'level_totals'] as const)
    await db.deleteFrom(table).where('player', 'in', players).execute();
  await addToTotals(db, sql`player in (${sql.join(players)})`);
}
