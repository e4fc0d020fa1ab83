import { claimAt, other, owes, type Game } from '@plouf/shared';
import { now } from './now.ts';
import type { RoomState } from './room.svelte.ts';
import { router } from './router.svelte.ts';

/** Whether the host has done nothing since the guest sat down. */
function hostIsSilent({ events }: Game): boolean {
  const arrival = events.findIndex((event) => event.type === 'joined' && event.seat === 1);
  return !events.slice(arrival).some((event) => 'seat' in event && event.seat === 0);
}

/**
 * The time that runs against a player of a duel, and what the other may do about it. The page is more patient
 * than the server with a host who left to send the invitation: their time starts when they are back.
 */
export class Deadline {
  private claiming = false;

  constructor(private readonly room: RoomState) {}

  private get hostMayBeInviting(): boolean {
    const { game } = this.room;
    return !game.previous && router.arrival !== 'quick' && hostIsSilent(game);
  }

  get hostIsAway(): boolean {
    const { game, seat, presence, hostCameAt } = this.room;
    // Before the battle the guest can always cancel, and loses nothing by it.
    const away = hostCameAt === null || (game.phase === 'placing' && !presence.online[0]);
    return seat === 1 && away && this.hostMayBeInviting;
  }

  get msLeft(): number | null {
    const { game, presence, skewMs, hostCameAt } = this.room;
    if (presence.claimAt === null || game.phase === 'ended' || this.hostIsAway) return null;
    const excused = hostCameAt !== null && owes(game, 0) && this.hostMayBeInviting;
    const lateAt = excused ? claimAt(game, { offlineSince: [null, null], upSince: hostCameAt }) : null;
    return Math.max(0, Math.max(presence.claimAt, lateAt ?? 0) - now() - skewMs);
  }

  get canClaim(): boolean {
    const { game, seat } = this.room;
    return seat !== null && this.msLeft === 0 && !owes(game, seat) && owes(game, other(seat));
  }

  /** Both agreed to a clock, so the page claims by itself. With none, claiming is the player's choice. */
  enforceClock(): void {
    if (this.room.game.rules.turnSeconds === null || !this.canClaim || this.claiming) return;
    this.claiming = true;
    void this.room.act('game:claim', { quietly: true }).finally(() => (this.claiming = false));
  }
}
