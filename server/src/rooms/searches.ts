import { setTimeout as delay } from 'node:timers/promises';
import type { Services } from '../host/services.ts';
import { NOTHING_TO_WRITE } from '../host/host.ts';
import type { RoomHost } from './room-host.ts';
import type { Room } from './room.ts';

/** Time to reload the page, or to come back after a restart. */
export const SEARCH_KEPT_MS = 10_000;
/** How long the host of a room just opened on another server has to show up in this one's presence. */
const HOST_NEWS_MS = 2_000;
const HOST_POLL_MS = 20;

export const isSearch = ({ game }: Room): boolean => game.quick && game.phase === 'waiting';

/** Ends the quick matches whose host has gone before anybody came, so that no game starts without them. */
export class Searches {
  private readonly waiting = new Set<string>();

  constructor(
    private readonly services: Services,
    private readonly rooms: RoomHost,
  ) {
    rooms.events.on('advanced', (room) => {
      if (isSearch(room)) this.waiting.add(room.code);
      else if (room.game.quick) this.waiting.delete(room.code);
    });
  }

  isLeft(code: string): boolean {
    return this.waiting.has(code) && this.services.presence.offlineSince(code, 0) !== null;
  }

  /** Cancels a waiting room that was entered, unless its host is there. Says whether they are. */
  async checkHost(room: Room): Promise<boolean> {
    if (await this.isHostOnline(room)) return true;
    await this.rooms.settle(room, () =>
      room.game.phase === 'waiting'
        ? this.rooms.plan(room, { type: 'cancel', seat: 0 }, null)
        : NOTHING_TO_WRITE,
    );
    return false;
  }

  async endLeft(): Promise<void> {
    for (const code of this.waiting) {
      const leftAt = this.services.presence.offlineSince(code, 0);
      if (
        leftAt === null ||
        this.services.now() < Math.max(leftAt, this.services.uptime.since) + SEARCH_KEPT_MS
      )
        continue;
      if ((await this.rooms.enter(code, (room) => this.checkHost(room))) !== true) this.waiting.delete(code);
    }
  }

  private async isHostOnline({ code, game }: Room): Promise<boolean> {
    const ageMs = Math.max(0, this.services.now() - game.owedSince);
    for (
      let waitedMs = ageMs;
      this.services.presence.offlineSince(code, 0) !== null;
      waitedMs += HOST_POLL_MS
    ) {
      if (
        waitedMs >= HOST_NEWS_MS ||
        !this.services.store.isShared ||
        this.services.presence.hasLeft(code, 0)
      )
        return false;
      await delay(HOST_POLL_MS);
    }
    return true;
  }
}
