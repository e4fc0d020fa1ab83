import { sql, type CompiledQuery } from 'kysely';
import type { Change, CommandEntry, Entry, RoomEntry } from './batch.ts';
import { endGame } from './ending.ts';
import { openRoom, sit } from './opening.ts';
import type { Connection, Sql } from './schema.ts';
import { changeTournament, insertTournament } from './tournaments/writer.ts';

const ROWS_PER_INSERT = 64;

type Insert = CompiledQuery<{ room_id: number }>;

/** By number of rows. Building the statement anew would cost more than running it. */
const inserts: Record<Connection['kind'], Insert[]> = { sqlite: [], postgres: [] };

const isCommand = (entry: Entry): entry is CommandEntry => 'roomId' in entry;

/** Loses if a player has been forgotten behind the server's copy, whose name would otherwise come back. */
async function openRematch(db: Sql, roomId: number, rematch: RoomEntry): Promise<boolean> {
  const seats = await db
    .selectFrom('seats')
    .select(['seat', 'player'])
    .where('room_id', '=', roomId)
    .execute();
  if (seats.some(({ seat, player }) => rematch.sitters[seat]?.player !== player)) return false;
  return (await openRoom(db, rematch)) !== null;
}

async function changePhase(db: Sql, roomId: number, { phase, at, started, guest }: Change): Promise<void> {
  let update = db.updateTable('rooms').set({ phase, changed_at: at, queue: null }).where('id', '=', roomId);
  if (started) update = update.set({ started: 1 });
  // The host's name is taken from the row, since it may have been replaced behind the server's copy.
  const withGuest = sql<string>`substr(players, 1, length(players) - 1) || ${`,${JSON.stringify(guest?.name)}]`}`;
  if (guest) update = update.set({ players: withGuest });
  if (guest?.bot) update = update.set({ bots: sql`bots + 2` });
  await update.execute();
}

/** Writes what goes with a log row that won its key, or takes the row back if that cannot be had. */
async function accompany(db: Sql, { roomId, seq, change, rematch }: CommandEntry): Promise<boolean> {
  const guest = change?.guest;
  if (
    (guest && !(await sit(db, roomId, 1, guest))) ||
    (rematch && !(await openRematch(db, roomId, rematch)))
  ) {
    await db.deleteFrom('log').where('room_id', '=', roomId).where('seq', '=', seq).execute();
    return false;
  }
  if (change?.ending) await endGame(db, roomId, change.ending);
  else if (change) await changePhase(db, roomId, change);
  return true;
}

/**
 * A row loses if its key is taken, has been folded, or its room is gone. On PostgreSQL the rooms' rows are locked, in
 * the same order by every server: otherwise a key could be folded away between the check and the insert.
 */
function insertOf({ sql: db, kind }: Connection, count: number): Insert {
  const row = sql`(cast(${0} as bigint), cast(${0} as integer), ${''}, ${''})`;
  return (inserts[kind][count] ??= sql<{ room_id: number }>`insert into log (room_id, seq, events, fleet)
    select column1, column2, column3, column4
    from (values ${sql.join(Array.from({ length: count }, () => row))}) as entries cross join rooms
    where rooms.id = column1 and rooms.folded <= column2
    ${kind === 'postgres' ? sql`order by rooms.id for no key update of rooms` : sql``}
    on conflict do nothing returning room_id`.compile(db));
}

async function append(connection: Connection, commands: readonly CommandEntry[]): Promise<Set<Entry>> {
  const lost = new Set<Entry>();
  for (let start = 0; start < commands.length; start += ROWS_PER_INSERT) {
    const entries = commands.slice(start, start + ROWS_PER_INSERT);
    const parameters: unknown[] = [];
    for (const { roomId, seq, events, fleet } of entries) parameters.push(roomId, seq, events, fleet);
    const insert: Insert = { ...insertOf(connection, entries.length), parameters };
    const { rows } = await connection.sql.executeQuery(insert);
    if (rows.length === entries.length) continue;
    const won = new Set(rows.map((row) => row.room_id));
    for (const entry of entries) if (!won.has(entry.roomId)) lost.add(entry);
  }
  return lost;
}

/** Writes all of an entry but the row that `append` has written, and says whether it won. */
async function writeRest(db: Sql, entry: Entry): Promise<boolean> {
  if (isCommand(entry)) return accompany(db, entry);
  if ('tournamentId' in entry) return changeTournament(db, entry);
  return 'tournament' in entry ? insertTournament(db, entry) : (await openRoom(db, entry)) !== null;
}

/**
 * Writes many rooms' commands in one commit, at most one command a room. Gives the places in the batch of those that
 * lost to a rival; the others are on disk.
 */
export async function writeBatch(connection: Connection, batch: readonly Entry[]): Promise<number[]> {
  const commands = batch.filter(isCommand).sort((a, b) => a.roomId - b.roomId);
  const involved = batch.filter((entry) => !isCommand(entry) || entry.change || entry.rematch);
  const isOneStatement = involved.length === 0 && commands.length <= ROWS_PER_INSERT;
  const lost = isOneStatement
    ? await append(connection, commands)
    : await connection.sql.transaction().execute(async (db) => {
        const lost = await append({ ...connection, sql: db }, commands);
        for (const entry of involved) {
          if (lost.has(entry)) continue;
          if (!(await writeRest(db, entry))) lost.add(entry);
        }
        return lost;
      });
  return [...lost].map((entry) => batch.indexOf(entry));
}
