import { other, owes, type Game } from '@plouf/shared';
import { now } from './now.ts';
import type { RoomState } from './room.svelte.ts';

/** Whether the host has done nothing since the guest sat down in a room that was made for them. */
function hostIsSilent({ previous, events }: Game): boolean {
  const arrival = events.findIndex((event) => event.type === 'joined' && event.seat === 1);
  return !previous && !events.slice(arrival).some((event) => 'seat' in event && event.seat === 0);
}

/** The time that runs against a player of a duel, and what the other may do about it. */
export class Deadline {
  private claiming = false;

  constructor(private readonly room: RoomState) {}

  /** A host who left to send the invitation and is not back yet. The page runs no time against them. */
  get hostIsAway(): boolean {
    const { game, seat, hostSeen } = this.room;
    return seat === 1 && !hostSeen && hostIsSilent(game);
  }

  get msLeft(): number | null {
    const { game, presence, skewMs } = this.room;
    if (presence.claimAt === null || game.phase === 'ended' || this.hostIsAway) return null;
    return Math.max(0, presence.claimAt - now() - skewMs);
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
