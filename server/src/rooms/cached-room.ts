import { EMPTY_GAME, replay, withSeat, type Game, type GameEvent, type Secrets } from '@plouf/shared';
import { UnreadableRoom, type Seated, type Tail } from '../store/log.ts';
import type { RoomKey, Store } from '../store/store.ts';
import { replayLean } from './lean-game.ts';
import type { Room } from './room.ts';
import { Serial } from './serial.ts';

/** A room as `RoomCache` holds it, with the ways to read it from the store. Each is for a task that has its turn. */
export class CachedRoom implements Room {
  key: RoomKey | null = null;
  game: Game = EMPTY_GAME;
  secrets: Secrets = [null, null];
  players: Room['players'] = [null, null];
  readonly queue = new Serial();
  /** A write failed, and may have been stored all the same. */
  doubtful = false;
  /** How many upkeep rounds have passed since the last command. */
  idleRounds = 0;

  constructor(readonly code: string) {}

  advance(game: Game, secrets: Tail['secrets'], seats: readonly Seated[]): void {
    this.game = game;
    for (const { seat, ...secret } of secrets) this.secrets = withSeat(this.secrets, seat, secret);
    // The seats are read after the log, and may be ahead of it.
    for (const { seat, player } of seats)
      if (game.players[seat]) this.players = withSeat(this.players, seat, player);
  }

  /** Takes in what other writers have added, and gives those events. */
  async readNew(store: Store, { id }: RoomKey): Promise<GameEvent[]> {
    const known = this.game.events.length;
    const { events, secrets } = await store.readLog(id, known);
    const seats = events.some((event) => event.type === 'joined') ? await store.readSeats(id) : [];
    // A room is mostly loaded for a snapshot, which needs every event.
    if (events.length > 0)
      this.advance(known === 0 ? replay(events) : replayLean(events, this.game), secrets, seats);
    this.doubtful = false;
    return events;
  }

  /** The events that the room has taken in, as they now stand in the store. */
  async readKnown(store: Store, { id }: RoomKey): Promise<GameEvent[]> {
    const { events } = await store.readLog(id, 0);
    if (events.length < this.game.events.length) throw new UnreadableRoom('The log has lost events');
    return events.slice(0, this.game.events.length);
  }
}
