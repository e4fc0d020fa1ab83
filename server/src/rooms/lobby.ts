import { decide, refuse, resolveRules, type Ack, type Argument, type Opening } from '@plouf/shared';
import type { Opened, Sitter } from '../store/batch.ts';
import type { Store } from '../store/store.ts';
import type { Followers, Role } from './followers.ts';
import { digest, typedName, type Caller } from './caller.ts';
import { drawCode } from './chance.ts';
import type { RoomCache } from './room-cache.ts';
import { prepareGame } from './new-game.ts';
import { seatOf, type Room } from './room.ts';
import type { Seals } from './seals.ts';
import { isSearch, type Searches } from './searches.ts';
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
  return { caller, name: typedName(name) ?? caller.name, sitter };
}

/** Opens rooms, and lets people in. */
export class Lobby {
  constructor(
    private readonly store: Store,
    private readonly cache: RoomCache,
    private readonly followers: Followers,
    private readonly searches: Searches,
    private readonly seals: Seals,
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
    const prepared = await prepareGame({ ...opening, host: name, bots: [caller.bot, false] }, caller, {
      store: this.store,
      workers: this.workers,
      now: this.now,
    });
    const code = drawCode();
    return (await this.store.committer.commit({ ...prepared, ...listing, code, sitters: [sitter] }))
      ? code
      : null;
  }

  join({ caller, name, sitter }: Applicant, code: string): Promise<Seating> {
    return this.cache.enterLatest(code, async (room) => {
      if (await this.seals.hidesFrom(room, caller.player)) return refuse('sealed');
      if (isSearch(room) && seatOf(room, caller.player) === null) await this.searches.checkHost(room);
      const outcome = await this.cache.settle(room, caller, async () => {
        if (room.key && seatOf(room, caller.player) !== null) {
          await this.store.keepRequest(sitter, room.key.id);
          return { ok: true, events: [], repeat: true };
        }
        // A request that has won a seat elsewhere, through another server, gets no second one.
        if ((await this.store.findRequest(sitter)) !== null) return refuse('room-full');
        const decision = decide(room.game, room.secrets, { type: 'join', name, bot: caller.bot }, this.now());
        return decision.ok ? { ...decision, guest: sitter } : decision;
      });
      return outcome.ok ? this.show(caller, room, seatOf(room, caller.player) ?? 'spectator') : outcome;
    });
  }

  watch(caller: Caller, code: string, { peek }: Argument<'room:watch'>): Promise<Seating> {
    return this.cache.enterLatest(code, async (room) =>
      (await this.seals.hidesFrom(room, caller.player))
        ? refuse('sealed')
        : this.show(caller, room, peek ? 'peek' : 'spectator'),
    );
  }

  /** What a code leads to, for the limits. Unless the player sits in a cached room, it is one query and no more. */
  async standing(code: string, player: string | null): Promise<'own' | 'other' | null> {
    const cached = this.cache.peek(code);
    if (cached && player !== null && seatOf(cached, player) !== null) return 'own';
    const players = await this.store.findPlayers(code);
    if (players.length === 0) return null;
    return player !== null && players.includes(player) ? 'own' : 'other';
  }

  /** The one place where a hidden fleet leaves the server: to its owner, in their seat. */
  private async show(caller: Caller, room: Room, role: Role): Promise<Seating> {
    await this.cache.restoreLog(room);
    this.followers.follow(caller, room, role);
    const snapshot = {
      room: room.code,
      seat: seatOf(room, caller.player),
      fleet: typeof role === 'number' ? (room.secrets[role]?.ships ?? null) : null,
      events: room.game.events,
      presence: this.followers.showPresence(room),
      now: this.now(),
    };
    return { ok: true, snapshot };
  }
}
