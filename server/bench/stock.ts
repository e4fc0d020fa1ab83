import { sql, type RawBuilder } from 'kysely';
import { openDatabase } from '../src/store/database.ts';
import { addToTotals } from '../src/store/writes/totals.ts';

/** Copies a store's only room until it has `rooms`. Its players keep the copies that meet `isOwn`; strangers get the rest. */
export async function stock(
  location: string,
  rooms: number,
  isOwn: RawBuilder<unknown> = sql`true`,
): Promise<void> {
  const { sql: db } = await openDatabase(location);
  const columns = sql.raw(`mode, rules, rules_key, preset, listed, players, phase, started, winner, reason,
    shots_0, shots_1, created_at, changed_at, folded`);
  const copying = (table: string) =>
    sql`from rooms cross join ${sql.table(table)} where id > 1 and room_id = 1`;
  const statements = [
    sql`with recursive copies (id) as (select 2 union all select id + 1 from copies where id < ${rooms})
      insert into rooms (id, code, ${columns})
      select copies.id, replace(replace(hex(randomblob(5)), '0', 'G'), '1', 'H'), ${columns} from copies, rooms`,
    sql`insert into seats select id, seat, case when ${isOwn} then player else hex(randomblob(32)) end,
      ended_at, revealed_under ${copying('seats')}`,
    sql`insert into log select id, seq, events, fleet ${copying('log')}`,
    sql`insert into records select id, packed ${copying('records')}`,
  ];
  for (const statement of statements) await statement.execute(db);
  await addToTotals(db, sql`rooms.id > 1`);
  await db.destroy();
}
