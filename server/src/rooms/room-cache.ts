import { EventEmitter } from 'node:events';
import { refuse, replay, type Accepted, type GameEvent, type Refused, type Result } from '@plouf/shared';
import type { Report } from '../report.ts';
import type { Appended } from '../store/batch.ts';
import { UnreadableRoom } from '../store/log.ts';
import type { Store } from '../store/store.ts';
import { CachedRoom } from './cached-room.ts';
import type { Caller } from './caller.ts';
import { isLean, replayLean } from './lean-game.ts';
import type { News } from './peers.ts';
import type { Room } from './room.ts';

/** What a judge makes of a command, with the seat that it gives or the room that it opens. */
export type RoomDecision = Result<Accepted & Pick<Appended, 'guest' | 'rematch'>>;
export type Outcome = Result<{ events: GameEvent[] }>;

/** Events that are on disk, and now in the cached room. */
export type Change = {
  room: Room;
  events: GameEvent[];
  /** Written by this server, read from the store (as at a room's first use), or heard from another server. */
  source: 'written' | 'read' | 'heard';
  /** The socket whose command gave them. */
  sender: Caller | null;
};

/** Each loss means that another writer won, so a game cannot cause many in a row. */
const MAX_ATTEMPTS = 10;
/** A room that nobody follows stays a little, for the bot that plays without following and the page that reloads. */
const KEPT_ROUNDS = 3;

/**
 * Keeps the cached rooms in step with the store. Nothing is told, or kept in memory, before it is stored.
 * `ended` follows the `changed` that holds a game's end. `amended` says that a room was renamed or deleted.
 * Listeners run in the room's turn, and must not throw.
 */
export class RoomCache extends EventEmitter<{ changed: [Change]; ended: [Change]; amended: [Room] }> {
  private readonly rooms = new Map<string, CachedRoom>();

  constructor(
    private readonly store: Store,
    private readonly report: Report,
  ) {
    super();
  }

  get size(): number {
    return this.rooms.size;
  }

  all(): Iterable<Room> {
    return this.rooms.values();
  }

  /** The room as it is in memory, if it is. */
  peek(code: string): Room | undefined {
    return this.rooms.get(code);
  }

  /** Runs a task alone in its room. `isFresh` says that the room has just been read from the store. */
  enter<Value>(
    code: string,
    task: (room: Room, isFresh: boolean) => Promise<Value>,
  ): Promise<Value | Refused> {
    const room = this.rooms.get(code) ?? this.admit(code);
    room.idleRounds = 0;
    return room.queue.run(() => (room.key && !room.doubtful ? task(room, false) : this.load(room, task)));
  }

  /** Like `enter`, for a task that must see all that any server has stored. */
  enterLatest<Value>(code: string, task: (room: Room) => Promise<Value> | Value): Promise<Value | Refused> {
    return this.enter(code, async (room, isFresh) => {
      if (!isFresh) await this.catchUp(room as CachedRoom);
      return task(room);
    });
  }

  /** Gives an entered room's game its true events back, until the next move. */
  async restoreLog(entered: Room): Promise<void> {
    const room = entered as CachedRoom;
    if (room.key && isLean(room.game))
      room.game = { ...room.game, events: await room.readKnown(this.store, room.key) };
  }

  /**
   * Judges a command in a room that was entered, then stores and tells it. The cache may be behind: if so, an
   * acceptance loses its key, and a refusal is checked against the store. Either way the command is judged again.
   */
  async settle(
    entered: Room,
    sender: Caller | null,
    judge: () => RoomDecision | Promise<RoomDecision>,
  ): Promise<Outcome> {
    const room = entered as CachedRoom;
    for (let attempt = 0; attempt < MAX_ATTEMPTS && room.key; attempt++) {
      const judged = judge();
      const decision = judged instanceof Promise ? await judged : judged;
      if (!decision.ok) {
        if (await this.catchUp(room)) continue;
        return decision;
      }
      const { events, secret, guest, rematch } = decision;
      if (decision.repeat) return { ok: true, events };
      const game = replayLean(events, room.game);
      room.doubtful = true;
      if (
        !(await this.store.committer.commit({ roomId: room.key.id, events, secret, game, guest, rematch }))
      ) {
        await this.catchUp(room);
        continue;
      }
      room.doubtful = false;
      room.advance(game, secret ? [secret] : [], guest ? [{ seat: 1, player: guest.player }] : []);
      this.announce({ room, events, source: 'written', sender });
      return { ok: true, events };
    }
    return refuse('unavailable');
  }

  /** Takes in what another server has stored. */
  hear({ code, id, moves }: News): void {
    const room = this.rooms.get(code);
    if (!room) return;
    this.inBackground(room, async () => {
      const [seq, next] = [moves?.[0]?.seq ?? Infinity, room.game.events.length];
      if (room.key?.id !== id || seq < next) return;
      if (!moves || seq > next) return void (await this.catchUp(room));
      room.advance(replayLean(moves, room.game), [], []);
      this.announce({ room, events: moves, source: 'heard', sender: null });
    });
  }

  /** Of these rooms, catches up those that a lost broadcast or a failed write has left behind. */
  async mend(followed: Iterable<Room>): Promise<void> {
    const unsure = new Map<number, CachedRoom>();
    for (const room of followed as Iterable<CachedRoom>)
      if (room.key && (this.store.isShared || room.doubtful)) unsure.set(room.key.id, room);
    if (unsure.size === 0) return;
    const heads = [...unsure].map(([id, room]): [number, number] => [id, room.game.events.length]);
    for (const id of await this.store.findAhead(heads)) {
      const room = unsure.get(id);
      if (room) this.inBackground(room, () => this.catchUp(room));
    }
  }

  dropIdle(isFollowed: (room: Room) => boolean): void {
    for (const room of this.rooms.values()) {
      if (isFollowed(room) || !room.queue.isIdle) continue;
      if (room.idleRounds++ >= KEPT_ROUNDS || !room.key) this.rooms.delete(room.code);
    }
  }

  /** Reads a room's names, seats and listing again, or lets go of it if the store no longer has it. */
  async refresh(code: string): Promise<void> {
    const room = this.rooms.get(code);
    await room?.queue.run(async () => {
      if (!room.key) return;
      const key = await this.store.findRoom(code);
      if (key?.id === room.key.id) {
        try {
          const game = replay(await room.readKnown(this.store, key));
          room.advance(game, [], await this.store.readSeats(key.id));
          room.key = key;
          this.emit('amended', room);
          return;
        } catch (error) {
          if (!(error instanceof UnreadableRoom)) throw error;
        }
      }
      room.key = null;
      this.rooms.delete(code);
      this.emit('amended', room);
    });
  }

  private admit(code: string): CachedRoom {
    const room = new CachedRoom(code);
    this.rooms.set(code, room);
    return room;
  }

  private async load<Value>(
    room: CachedRoom,
    task: (room: Room, isFresh: boolean) => Promise<Value>,
  ): Promise<Value | Refused> {
    room.key ??= await this.store.findRoom(room.code);
    if (!room.key) return refuse('room-not-found');
    room.doubtful = true;
    await this.catchUp(room);
    if (room.game.events.length > 0) return task(room, true);
    room.key = null;
    throw new UnreadableRoom('The room has no events');
  }

  /** Reads what other writers have added, and says whether there was any. */
  private async catchUp(room: CachedRoom): Promise<boolean> {
    if (!room.key) return false;
    const events = await room.readNew(this.store, room.key);
    if (events.length === 0) return false;
    this.announce({ room, events, source: 'read', sender: null });
    return true;
  }

  private inBackground(room: CachedRoom, task: () => Promise<unknown>): void {
    room.queue.run(task).catch((error) => this.report(error, { room: room.code }));
  }

  private announce(change: Change): void {
    this.emit('changed', change);
    if (change.events.some((event) => event.type === 'ended')) this.emit('ended', change);
  }
}
