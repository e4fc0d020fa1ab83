import {
  claimAt,
  isComputer,
  type Presence,
  type Reacted,
  type Seat,
  type ServerToClient,
} from '@plouf/shared';
import type { Caller } from './caller.ts';
import { HERE, NOBODY, type PresenceTracker } from './presence.ts';
import type { Change } from './room-cache.ts';
import type { Room } from './room.ts';
import type { Uptime } from './uptime.ts';

export type Push = <Name extends keyof ServerToClient>(
  callers: readonly Caller[],
  name: Name,
  ...payload: Parameters<ServerToClient[Name]>
) => void;

/** Someone who peeks is choosing whether to play or to watch: they are told everything, and not counted. */
export type Role = Seat | 'spectator' | 'peek';

/** One room's followers, and the presence that they last heard. */
type Group = { room: Room; roles: Map<Caller, Role>; told: Presence | null };

/** A guest's arrival with their own `joined` is no coming back, and must not use up their one. */
const SITTING_DOWN_MS = 2_000;

/** In a crowd, arrivals are told together: each one told to all would cost the square of their number. */
const CROWD = 20;
const CROWD_DELAY_MS = 500;

const samePresence = (a: Presence, b: Presence | null): boolean =>
  a.claimAt === b?.claimAt &&
  a.spectators === b.spectators &&
  a.online[0] === b.online[0] &&
  a.online[1] === b.online[1];

function othersIn({ roles }: Group, sender: Caller | null): Caller[] {
  const callers: Caller[] = [];
  for (const caller of roles.keys()) if (caller !== sender) callers.push(caller);
  return callers;
}

/** The sockets that follow rooms on this server, and what they are told. */
export class Followers {
  private readonly groups = new Map<string, Group>();
  private readonly followed = new Map<Caller, Group>();
  private readonly due = new Set<Group>();
  private readonly crowded = new Set<Group>();

  constructor(
    private readonly presence: PresenceTracker,
    private readonly uptime: Uptime,
    private readonly push: Push,
  ) {
    presence.on('changed', (code) => this.reviewCount(code));
  }

  isFollowed({ code }: Room): boolean {
    return this.groups.has(code);
  }

  *rooms(): Iterable<Room> {
    for (const { room } of this.groups.values()) yield room;
  }

  follow(caller: Caller, room: Room, role: Role): void {
    const old = this.followed.get(caller);
    if (!caller.connected || (old?.room === room && old.roles.get(caller) === role)) return;
    this.leave(caller);
    const group = this.groups.get(room.code) ?? { room, roles: new Map(), told: null };
    group.room = room;
    this.groups.set(room.code, group);
    group.roles.set(caller, role);
    this.followed.set(caller, group);
    this.count(room, role, 1);
  }

  leave(caller: Caller): void {
    const group = this.followed.get(caller);
    if (!group) return;
    const role = group.roles.get(caller) ?? 'peek';
    this.followed.delete(caller);
    group.roles.delete(caller);
    if (group.roles.size === 0) this.groups.delete(group.room.code);
    this.count(group.room, role, -1);
  }

  presenceOf({ code, game }: Room): Presence {
    const { presence } = this;
    const [host, guest, spectators] = presence.total(code);
    const offlineSince = [presence.offlineSince(code, 0), presence.offlineSince(code, 1)] as const;
    const upSince = this.uptime.since;
    const since = Math.max(upSince, game.owedSince + (game.phase === 'placing' ? SITTING_DOWN_MS : 0));
    const backAt = [presence.backSince(code, 0, since), presence.backSince(code, 1, since)] as const;
    return {
      online: [host > 0, guest > 0 || isComputer(game, 1)],
      spectators,
      claimAt: claimAt(game, { offlineSince, backAt, upSince }),
    };
  }

  /** The presence for a snapshot. If the others have not heard it yet, whatever holds next is pushed to all. */
  showPresence(room: Room): Presence {
    const presence = this.presenceOf(room);
    const group = this.groups.get(room.code);
    if (group?.roles.size === 1) group.told = presence;
    else if (group && !samePresence(presence, group.told)) group.told = null;
    return presence;
  }

  /** The sender has these events in its acknowledgement instead. */
  tellEvents({ room, events, sender }: Change): void {
    const group = this.groups.get(room.code);
    if (!group) return;
    this.push(othersIn(group, sender), 'room:events', { room: room.code, events });
    // With no clock and both players there, which is most shots, no event can change the presence.
    const isSteady = room.game.rules.turnSeconds === null && group.told?.online[0] && group.told.online[1];
    if (!isSteady) this.review(group);
  }

  tellReaction(reacted: Reacted, sender: Caller | null): void {
    const group = this.groups.get(reacted.room);
    if (group) this.push(othersIn(group, sender), 'room:reaction', reacted);
  }

  tellAmended({ code }: Room): void {
    const group = this.groups.get(code);
    if (group) this.push(othersIn(group, null), 'room:amended', { room: code });
  }

  /** Catches the deadlines that moved with no event, as after an outage. */
  reviewAll(): void {
    for (const group of this.groups.values()) this.review(group);
  }

  /** Pushes the room's presence if it has changed, after the acknowledgements that are on their way. */
  private review(group: Group): void {
    if (samePresence(this.presenceOf(group.room), group.told)) return;
    if (this.due.size === 0) setImmediate(() => this.tellPresence(this.due));
    this.due.add(group);
  }

  private reviewCount(code: string): void {
    const group = this.groups.get(code);
    if (!group) return;
    if (group.roles.size < CROWD) return this.review(group);
    if (this.crowded.size === 0) setTimeout(() => this.tellPresence(this.crowded), CROWD_DELAY_MS).unref();
    this.crowded.add(group);
  }

  private tellPresence(groups: Set<Group>): void {
    for (const group of groups) {
      const presence = this.presenceOf(group.room);
      if (samePresence(presence, group.told)) continue;
      group.told = presence;
      this.push([...group.roles.keys()], 'room:presence', { room: group.room.code, ...presence });
    }
    groups.clear();
  }

  private count({ code }: Room, role: Role, change: 1 | -1): void {
    if (role === 'peek') return;
    const count: [number, number, number] = [...(this.presence.countsOn(HERE).get(code) ?? NOBODY)];
    count[role === 'spectator' ? 2 : role] += change;
    this.presence.set(HERE, code, count);
  }
}
