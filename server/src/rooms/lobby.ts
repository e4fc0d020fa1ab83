import {
  cleanName,
  decide,
  refuse,
  resolveRules,
  type Ack,
  type Argument,
  type Opening,
  type Seat,
} from '@plouf/shared';
import type { Opened, Sitter } from '../store/batch.ts';
import type { Store } from '../store/store.ts';
import type { Followers } from './followers.ts';
import { digest, type Caller } from './caller.ts';
import { drawCode } from './chance.ts';
import type { RoomCache } from './room-cache.ts';
import { prepareGame } from './new-game.ts';
import { seatOf, type Room } from './room.ts';
import type { Workers } from './workers.ts';

export type Seating = Ack<'room:join'>;
/** Who asks for a seat, under which name. */
export type Applicant = { caller: Caller; name: string; sitter: Sitter };

const MAX_ATTEMPTS = 5;

/** `prefix` keeps one command's ids apart from another's. */
export function applicantOf(
  caller: Caller,
  { id, name }: { id?: string; name?: string },
  prefix = '',
): Applicant {
  const sitter = { player: caller.player, request: id === undefined ? null : prefix + digest(id) };
  return { caller, name: cleanName(name ?? '') || caller.name, sitter };
}

/** Opens rooms, and lets people in. */
export class Lobby {
  constructor(
    private readonly store: Store,
    private readonly cache: RoomCache,
    private readonly followers: Followers,
    private readonly workers: Workers,
    private readonly now: () => number,
  ) {}

  async create(caller: Caller, request: Argument<'room:create'>): Promise<Seating> {
    const resolved = resolveRules(request);
    if (!resolved.ok) return resolved;
    const { rules, preset } = resolved;
    const fit = await this.workers.checkFit(rules, caller);
    if (!fit.ok) return fit;
    const host = applicantOf(caller, request);
    const opening = { mode: request.mode, level: request.level, rules, preset };
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const code =
        (await this.store.findRequest(host.sitter)) ??
        (await this.open(host, opening, { listed: request.listed ?? false, queued: false }));
      if (code !== null) return this.join(host, code);
    }
    return refuse('unavailable');
  }

  /** The new room's code, or null if a rival took the code, the request or the place in the queue. */
  async open(
    { caller, name, sitter }: Applicant,
    opening: Omit<Opening, 'host'>,
    listing: Pick<Opened, 'listed' | 'queued'>,
  ): Promise<string | null> {
    const prepared = await prepareGame({ ...opening, host: name }, caller, this.workers, this.now);
    const code = drawCode();
    return (await this.store.committer.commit({ ...prepared, ...listing, code, sitters: [sitter] }))
      ? code
      : null;
  }

  join({ caller, name, sitter }: Applicant, code: string): Promise<Seating> {
    return this.cache.enterLatest(code, async (room) => {
      const outcome = await this.cache.settle(room, caller, async () => {
        if (room.key && seatOf(room, caller.player) !== null) {
          await this.store.keepRequest(sitter, room.key.id);
          return { ok: true, events: [], repeat: true };
        }
        // A request that has won a seat elsewhere, through another server, gets no second one.
        if ((await this.store.findRequest(sitter)) !== null) return refuse('room-full');
        const decision = decide(room.game, room.secrets, { type: 'join', name }, this.now());
        return decision.ok ? { ...decision, guest: sitter } : decision;
      });
      return outcome.ok ? this.show(caller, room, seatOf(room, caller.player)) : outcome;
    });
  }

  watch(caller: Caller, code: string): Promise<Seating> {
    return this.cache.enterLatest(code, (room) => this.show(caller, room, null));
  }

  async isSeated(caller: Caller, code: string): Promise<boolean> {
    const seated = await this.cache.enterLatest(code, (room) => seatOf(room, caller.player) !== null);
    return seated === true;
  }

  /** The one place where a hidden fleet leaves the server: to its owner, in their seat. */
  private show(caller: Caller, room: Room, seat: Seat | null): Seating {
    this.followers.follow(caller, room, seat);
    const snapshot = {
      room: room.code,
      seat: seatOf(room, caller.player),
      fleet: seat === null ? null : (room.secrets[seat]?.ships ?? null),
      events: room.game.events,
      presence: this.followers.showPresence(room),
      now: this.now(),
    };
    return { ok: true, snapshot };
  }
}
