import { EMPTY_GAME, withSeat, type Game, type Presence, type Seat, type Secrets } from '@plouf/shared';
import type { Seated, Tail } from '../store/log.ts';
import type { RoomKey } from '../store/store.ts';
import type { Caller, Payer } from './caller.ts';
import { Serial } from './serial.ts';

/** This server's copy of a room. It never holds anything that is not stored, and may lag behind the store. */
export class Room {
  /** Null until the room is found in the store. */
  key: RoomKey | null = null;
  game: Game = EMPTY_GAME;
  secrets: Secrets = [null, null];
  /** The token hashes, by seat. */
  players: [string | null, string | null] = [null, null];
  readonly queue = new Serial();
  readonly followers = new Set<Caller>();
  /** The presence that the followers last heard. */
  told: Presence | null = null;
  /** A write failed, and may have been stored all the same. */
  doubtful = false;
  /** Who last played here, and so pays for the computer's reply. */
  payer: Payer | null = null;
  /** How many upkeep rounds have passed since the last command. */
  idleRounds = 0;

  constructor(readonly code: string) {}

  seatOf(player: string): Seat | null {
    return this.players[0] === player ? 0 : this.players[1] === player ? 1 : null;
  }

  advance(game: Game, secrets: Tail['secrets'], seated: readonly Seated[]): void {
    this.game = game;
    for (const { seat, ships, salt } of secrets) this.secrets = withSeat(this.secrets, seat, { ships, salt });
    for (const { seat, player } of seated) this.players = withSeat(this.players, seat, player);
  }
}
