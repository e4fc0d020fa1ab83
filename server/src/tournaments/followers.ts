import type { Entry, Waiter } from '@plouf/shared/tournament';
import type { Caller } from '../rooms/caller.ts';
import { HERE, NOBODY, type PresenceTracker } from '../rooms/presence.ts';
import type { TournamentCopy } from './tournament-cache.ts';

/** The keys under which a socket is counted: as being there, and as waiting to be paired. */
type Following = { code: string; online: string | null; waiting: string | null };
/** `since` has when this server first knew of each wait. */
type Group = { callers: Set<Caller>; since: Map<string, number> };

/** These keys go to the other servers, so they hold only enough of a token's hash to tell players apart. */
const onlineKey = (code: string, player: string): string => `${code} ${player.slice(0, 16)}`;
/** A wait is for one duel: once that is dealt the key is another, whatever any server still counts. */
const waitingKey = (code: string, { id, matches }: Entry): string => `${code} ${id} ${matches.length}`;

/**
 * The sockets that follow tournaments on this server. They are counted as a room's spectators are, under keys that
 * are no room's code, so every server knows who is there and who waits, and forgets those of a server that dies.
 */
export class TournamentFollowers {
  private readonly groups = new Map<string, Group>();
  private readonly followed = new Map<Caller, Following>();

  constructor(
    private readonly presence: PresenceTracker,
    private readonly now: () => number,
  ) {}

  codes(): string[] {
    return [...this.groups.keys()];
  }

  callersOf(code: string): Caller[] {
    return [...(this.groups.get(code)?.callers ?? [])];
  }

  isFollowed(code: string): boolean {
    return this.groups.has(code);
  }

  follow(caller: Caller, { code, state }: TournamentCopy): void {
    if (!caller.connected || this.followed.get(caller)?.code === code) return;
    this.leave(caller);
    const group = this.groups.get(code) ?? { callers: new Set(), since: new Map() };
    this.groups.set(code, group);
    group.callers.add(caller);
    const online = state.setup.daily ? null : onlineKey(code, caller.player);
    this.followed.set(caller, { code, online, waiting: null });
    this.count(online, 1);
  }

  leave(caller: Caller): void {
    const following = this.followed.get(caller);
    if (!following) return;
    this.followed.delete(caller);
    const group = this.groups.get(following.code);
    group?.callers.delete(caller);
    if (group?.callers.size === 0) this.groups.delete(following.code);
    this.count(following.online, -1);
    this.count(following.waiting, -1);
  }

  /** The entrant waits for as long as this socket follows. */
  wait(caller: Caller, entry: Entry): void {
    const following = this.followed.get(caller);
    if (!following) return;
    const key = waitingKey(following.code, entry);
    if (!this.isCounted(key)) this.groups.get(following.code)?.since.set(key, this.now());
    this.count(key, 1);
    this.count(following.waiting, -1);
    following.waiting = key;
  }

  isOnline(code: string, { player }: Entry): boolean {
    return this.isCounted(onlineKey(code, player));
  }

  isWaiting(code: string, entry: Entry): boolean {
    return this.isCounted(waitingKey(code, entry));
  }

  /** Those who wait, on any server. */
  waitersOf({ code, state }: TournamentCopy): Waiter[] {
    const group = this.groups.get(code);
    if (!group) return [];
    const known = group.since;
    group.since = new Map();
    return state.entries.flatMap((entry) => {
      const key = waitingKey(code, entry);
      if (!this.isCounted(key)) return [];
      const since = known.get(key) ?? this.now();
      group.since.set(key, since);
      return { entrant: entry.id, since };
    });
  }

  private isCounted(key: string): boolean {
    return this.presence.total(key)[2] > 0;
  }

  private count(key: string | null, change: 1 | -1): void {
    if (key === null) return;
    const [, , sockets] = this.presence.countsOn(HERE).get(key) ?? NOBODY;
    this.presence.set(HERE, key, [0, 0, sockets + change]);
  }
}
