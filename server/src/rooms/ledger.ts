import { refuse, replay, type Accepted, type GameEvent, type Refused, type Result } from '@plouf/shared';
import type { Appended } from '../store/batch.ts';
import { UnreadableRoom } from '../store/log.ts';
import type { Store } from '../store/store.ts';
import type { Audience } from './audience.ts';
import type { Caller } from './caller.ts';
import type { News, Peers } from './peers.ts';
import { Room } from './room.ts';

/** What a judge makes of a command, with the seat that it gives or the room that it opens. */
export type Verdict = Result<Accepted & Pick<Appended, 'guest' | 'rematch'>>;
export type Outcome = Result<{ events: GameEvent[] }>;

/** Each loss means that another writer won, so a game cannot cause many in a row. */
const MAX_ATTEMPTS = 10;

/** Keeps the cached rooms in step with the store. Nothing is told, or kept in memory, before it is stored. */
export class Ledger {
  /** Called when this server has read or written a room's events. */
  onChange: (room: Room) => void = () => undefined;
  readonly rooms = new Map<string, Room>();

  constructor(
    private readonly store: Store,
    private readonly audience: Audience,
    private readonly peers: Peers | null,
  ) {}

  /** Runs a task alone in its room. `isFresh` says that the room has just been read from the store. */
  enter<Value>(
    code: string,
    task: (room: Room, isFresh: boolean) => Promise<Value>,
  ): Promise<Value | Refused> {
    const room = this.rooms.get(code) ?? this.admit(code);
    room.idleRounds = 0;
    return room.queue.run(() => (room.key && !room.doubtful ? task(room, false) : this.load(room, task)));
  }

  /** Reads what other writers have added, tells the followers, and says whether there was any. */
  async catchUp(room: Room): Promise<boolean> {
    if (!room.key) return false;
    const { events, secrets } = await this.store.readLog(room.key.id, room.game.events.length);
    const joined = events.some((event) => event.type === 'joined');
    const seats = joined ? await this.store.readSeats(room.key.id) : [];
    const game = replay(events, room.game);
    room.doubtful = false;
    if (events.length === 0) return false;
    // The seats are read after the log, and may be ahead of it.
    room.advance(
      game,
      secrets,
      seats.filter(({ seat }) => game.players[seat] !== null),
    );
    this.audience.tellEvents(room, events, null);
    this.onChange(room);
    return true;
  }

  /**
   * Judges a command, then stores and tells it. The cache may be behind: if so, an acceptance loses its key, and a
   * refusal is checked against the store. Either way the command is judged again.
   */
  async settle(room: Room, sender: Caller | null, judge: () => Verdict | Promise<Verdict>): Promise<Outcome> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS && room.key; attempt++) {
      const judged = judge();
      const verdict = judged instanceof Promise ? await judged : judged;
      if (!verdict.ok) {
        if (await this.catchUp(room)) continue;
        return verdict;
      }
      const { events, secret, guest, rematch } = verdict;
      if (verdict.repeat) return { ok: true, events };
      const game = replay(events, room.game);
      const roomId = room.key.id;
      room.doubtful = true;
      if (!(await this.store.committer.commit({ roomId, events, secret, game, guest, rematch }))) {
        await this.catchUp(room);
        continue;
      }
      room.doubtful = false;
      room.advance(game, secret ? [secret] : [], guest ? [{ seat: 1, player: guest.player }] : []);
      this.audience.tellEvents(room, events, sender);
      this.peers?.tellEvents(room.code, roomId, events);
      this.onChange(room);
      return { ok: true, events };
    }
    return refuse('unavailable');
  }

  /** Takes in what another server has stored. Its computer's reply is that server's business. */
  async hear({ code, id, moves }: News): Promise<void> {
    const room = this.rooms.get(code);
    await room?.queue.run(async () => {
      const [seq, next] = [moves?.[0]?.seq ?? Infinity, room.game.events.length];
      if (room.key?.id !== id || seq < next) return;
      if (!moves || seq > next) return void (await this.catchUp(room));
      room.advance(replay(moves, room.game), [], []);
      this.audience.tellEvents(room, moves, null);
    });
  }

  private admit(code: string): Room {
    const room = new Room(code);
    this.rooms.set(code, room);
    return room;
  }

  private async load<Value>(
    room: Room,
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
}
