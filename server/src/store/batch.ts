import { rulesKey, SEATS, type Accepted, type Game, type Seat } from '@plouf/shared';
import type { CompiledQuery } from 'kysely';
import { ROOM_TABLES, type Sql } from './schema.ts';

export type Sitter = { player: string; request: string | null };

/** A new room. `game` is the fold of its first events. */
export type Opened = Pick<Accepted, 'secret'> & {
  code: string;
  game: Game;
  sitters: Sitter[];
  listed: boolean;
  /** Whether it waits for a stranger. */
  queued: boolean;
};

/** A command's events. `game` is the game after them; `guest` takes seat 1; `rematch` opens with them. */
export type Appended = Pick<Accepted, 'events' | 'secret'> & {
  roomId: number;
  game: Game;
  guest?: Sitter;
  rematch?: Opened;
};

export type Write = Opened | Appended;

const ROWS_PER_INSERT = 64;

const isAppended = (write: Write): write is Appended => 'roomId' in write;
const changesPhase = ({ events }: Appended): boolean =>
  events.some(({ type }) => type === 'joined' || type === 'started' || type === 'ended');
const formatSecret = ({ secret }: Write): string | null => (secret ? JSON.stringify(secret) : null);

function progressOf({ events, players, phase, ending }: Game) {
  return {
    players: JSON.stringify(players.flatMap((player) => player?.name ?? [])),
    phase,
    started: events.some((event) => event.type === 'started') ? 1 : 0,
    winner: ending?.winner ?? null,
    reason: ending?.reason ?? null,
    shots_0: ending?.shots[0] ?? 0,
    shots_1: ending?.shots[1] ?? 0,
    changed_at: events.at(-1)?.at ?? 0,
  } as const;
}

/** Loses if the request already leads to a room. */
export async function bindRequest(db: Sql, roomId: number, { player, request }: Sitter): Promise<boolean> {
  if (request === null) return true;
  const insert = db.insertInto('requests').values({ player, request, room_id: roomId });
  const { numInsertedOrUpdatedRows } = await insert.onConflict((on) => on.doNothing()).executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

async function sit(db: Sql, roomId: number, seat: Seat, sitter: Sitter): Promise<boolean> {
  const insert = db.insertInto('seats').values({ room_id: roomId, seat, player: sitter.player });
  const { numInsertedOrUpdatedRows } = await insert.onConflict((on) => on.doNothing()).executeTakeFirst();
  if (numInsertedOrUpdatedRows !== 1n) return false;
  if (await bindRequest(db, roomId, sitter)) return true;
  await db.deleteFrom('seats').where('room_id', '=', roomId).where('seat', '=', seat).execute();
  return false;
}

export async function deleteRooms(db: Sql, ids: number[]): Promise<void> {
  for (const table of ROOM_TABLES) await db.deleteFrom(table).where('room_id', 'in', ids).execute();
  await db.deleteFrom('rooms').where('id', 'in', ids).execute();
}

/** Loses if the code, the place in the queue or the host's request is taken. */
async function open(db: Sql, opened: Opened): Promise<boolean> {
  const { code, game, sitters, listed, queued } = opened;
  const progress = progressOf(game);
  const key = rulesKey(game.rules);
  const room = await db
    .insertInto('rooms')
    .values({
      ...progress,
      code,
      mode: game.mode,
      rules: JSON.stringify(game.rules),
      rules_key: key,
      preset: game.preset,
      level: game.players[1]?.level ?? null,
      listed: listed ? 1 : 0,
      queue: queued ? key : null,
      created_at: progress.changed_at,
    })
    .onConflict((on) => on.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!room) return false;
  for (const seat of SEATS) {
    const sitter = sitters[seat];
    if (!sitter || (await sit(db, room.id, seat, sitter))) continue;
    await deleteRooms(db, [room.id]);
    return false;
  }
  const row = { room_id: room.id, seq: 0, events: JSON.stringify(game.events), secret: formatSecret(opened) };
  await db.insertInto('log').values(row).execute();
  return true;
}

/** Writes what goes with a log row that won its key, or takes the row back if that cannot be had. */
async function accompany(db: Sql, write: Appended): Promise<boolean> {
  const { roomId, guest, rematch, game, events } = write;
  if ((guest && !(await sit(db, roomId, 1, guest))) || (rematch && !(await open(db, rematch)))) {
    const seq = game.events.length - events.length;
    await db.deleteFrom('log').where('room_id', '=', roomId).where('seq', '=', seq).execute();
    return false;
  }
  if (changesPhase(write)) {
    const progress = { ...progressOf(game), queue: null };
    await db.updateTable('rooms').set(progress).where('id', '=', roomId).execute();
  }
  return true;
}

/** Writes many rooms' commands in one commit. A batch holds at most one command a room. */
export class BatchWriter {
  /** By number of rows. Building the statement anew would cost more than running it. */
  private readonly inserts: CompiledQuery<{ room_id: number }>[] = [];

  constructor(private readonly db: Sql) {}

  /** Gives the writes that lost to a rival. The others are on disk. */
  async write(batch: readonly Write[]): Promise<Set<Write>> {
    // Every server takes its keys in the same order, so that none waits for one that waits for it.
    const appends = batch.filter(isAppended).sort((a, b) => a.roomId - b.roomId);
    const involved = batch.filter((write) => !isAppended(write) || write.rematch || changesPhase(write));
    if (involved.length === 0 && appends.length <= ROWS_PER_INSERT) return this.append(this.db, appends);
    return this.db.transaction().execute(async (transaction) => {
      const lost = await this.append(transaction, appends);
      for (const write of involved) {
        if (lost.has(write)) continue;
        if (!(await (isAppended(write) ? accompany(transaction, write) : open(transaction, write))))
          lost.add(write);
      }
      return lost;
    });
  }

  private async append(db: Sql, appends: readonly Appended[]): Promise<Set<Write>> {
    const lost = new Set<Write>();
    for (let start = 0; start < appends.length; start += ROWS_PER_INSERT) {
      const writes = appends.slice(start, start + ROWS_PER_INSERT);
      const parameters: unknown[] = [];
      for (const write of writes) {
        const { roomId, game, events } = write;
        parameters.push(
          roomId,
          game.events.length - events.length,
          JSON.stringify(events),
          formatSecret(write),
        );
      }
      const { rows } = await db.executeQuery<{ room_id: number }>({
        ...this.insertOf(writes.length),
        parameters,
      });
      if (rows.length === writes.length) continue;
      const won = new Set(rows.map((row) => row.room_id));
      for (const write of writes) if (!won.has(write.roomId)) lost.add(write);
    }
    return lost;
  }

  private insertOf(count: number): CompiledQuery<{ room_id: number }> {
    return (this.inserts[count] ??= this.db
      .insertInto('log')
      .values(Array.from({ length: count }, () => ({ room_id: 0, seq: 0, events: '', secret: '' })))
      .onConflict((on) => on.doNothing())
      .returning('room_id')
      .compile());
  }
}
