import { REACTION_GAP_MS, slowDown, type Reacted, type Reaction, type Result } from '@plouf/shared';
import type { Caller } from './caller.ts';
import type { Followers } from './followers.ts';
import type { Peers } from './peers.ts';
import type { RoomCache } from './room-cache.ts';
import { seatOf } from './room.ts';
import type { Seals } from './seals.ts';

/** Passes a player's reaction on to the room's other followers, on every server. Nothing is stored. */
export class Reactions {
  /** When each seat may react again, by room and seat. */
  private readonly allowedAt = new Map<string, number>();

  constructor(
    private readonly cache: RoomCache,
    private readonly followers: Followers,
    private readonly seals: Seals,
    private readonly peers: Peers | null,
    private readonly now: () => number,
  ) {
    peers?.on('reaction', (reacted) => this.tell(reacted, null));
  }

  react(caller: Caller, code: string, reaction: Reaction): Promise<Result> {
    return this.cache.enterLatest(code, (room): Result | Promise<Result> => {
      const seat = seatOf(room, caller.player);
      if (seat === null) return this.seals.refuseStranger(room);
      const waitMs = (this.allowedAt.get(code + seat) ?? 0) - this.now();
      if (waitMs > 0) return slowDown(waitMs);
      const reacted = { room: code, seat, reaction };
      this.tell(reacted, caller);
      this.peers?.tellReaction(reacted);
      return { ok: true };
    });
  }

  prune(): void {
    for (const [key, at] of this.allowedAt) if (at <= this.now()) this.allowedAt.delete(key);
  }

  private tell(reacted: Reacted, sender: Caller | null): void {
    this.allowedAt.set(reacted.room + reacted.seat, this.now() + REACTION_GAP_MS);
    this.followers.tellReaction(reacted, sender);
  }
}
