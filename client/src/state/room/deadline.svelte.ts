import { claimAt, other, owes, type Game, type Seat } from '@plouf/shared';
import { now } from '../browser/now.ts';
import type { RoomState } from './room.svelte.ts';

/** How long the page waits for a player who may not know that the game has begun. */
const PATIENCE_MS = 10 * 60_000;

/** Whether a player has done nothing since both were seated. */
function isSilent({ events }: Game, seat: Seat): boolean {
  const seated = events.findIndex((event) => event.type === 'joined' && event.seat === 1);
  return !events.slice(seated + 1).some((event) => 'seat' in event && event.seat === seat);
}

/**
 * The time that runs against a player of a duel, and what the other may do about it. The page is more patient
 * than the server when a game begins without one of its players: a host who left to send the invitation, or a
 * rival who offered a rematch and went. A player's own time is always shown as the server counts it.
 */
export class Deadline {
  private claiming = false;

  constructor(private readonly room: RoomState) {}

  /** The opponent, while the game waits for them alone. */
  get awaited(): Seat | null {
    const { game, seat } = this.room;
    return seat !== null && !owes(game, seat) && owes(game, other(seat)) ? other(seat) : null;
  }

  /** Whether the awaited opponent has not turned up yet. */
  private get rivalIsAway(): boolean {
    const { game, presence, cameAt } = this.room;
    const seat = this.latecomer;
    if (seat === null || seat !== this.awaited || presence.online[seat]) return false;
    return cameAt[seat] === null || game.phase === 'placing';
  }

  /** Whether a clock that both agreed to is running. If not, claiming is the waiting player's choice. */
  get isClocked(): boolean {
    return this.room.game.rules.turnSeconds !== null && !this.rivalIsAway;
  }

  get msLeft(): number | null {
    const { game, presence, skewMs } = this.room;
    if (presence.claimAt === null || game.phase === 'ended') return null;
    return Math.max(0, Math.max(presence.claimAt, this.patientUntil) - now() - skewMs);
  }

  get canClaim(): boolean {
    return this.awaited !== null && this.msLeft === 0;
  }

  enforceClock(): void {
    if (!this.isClocked || !this.canClaim || this.claiming) return;
    this.claiming = true;
    void this.room.act('game:claim', { quietly: true }).finally(() => (this.claiming = false));
  }

  private get latecomer(): Seat | null {
    const { game } = this.room;
    if (this.awaited === null || this.room.services.router.arrival === 'quick') return null;
    const seat = game.previous ? this.awaited : 0;
    return isSilent(game, seat) ? seat : null;
  }

  /** Once the latecomer is there, whoever is to move has their whole time. */
  private get patientUntil(): number {
    const { game, cameAt } = this.room;
    if (this.rivalIsAway) return game.owedSince + PATIENCE_MS;
    const upSince = this.latecomer === null ? null : cameAt[this.latecomer];
    return upSince === null ? 0 : (claimAt(game, { offlineSince: [null, null], upSince }) ?? 0);
  }
}
