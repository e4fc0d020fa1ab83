import {
  claimAt,
  isComputer,
  type GameEvent,
  type Presence,
  type Seat,
  type ServerToClient,
} from '@plouf/shared';
import type { Health } from '../store/health.ts';
import { HERE, NOBODY, type Attendance } from './attendance.ts';
import type { Caller } from './caller.ts';
import type { Peers } from './peers.ts';
import type { Room } from './room.ts';

export type Push = <Name extends keyof ServerToClient>(
  callers: readonly Caller[],
  name: Name,
  ...payload: Parameters<ServerToClient[Name]>
) => void;

/** In a crowd, arrivals are told together: each one told to all would cost the square of their number. */
const CROWD = 20;
const CROWD_DELAY_MS = 500;

const samePresence = (a: Presence, b: Presence | null): boolean =>
  a.claimAt === b?.claimAt &&
  a.spectators === b.spectators &&
  a.online[0] === b.online[0] &&
  a.online[1] === b.online[1];

/** The sockets that follow rooms on this server, and what they are told. */
export class Audience {
  private readonly due = new Set<Room>();
  private readonly crowded = new Set<Room>();

  constructor(
    private readonly attendance: Attendance,
    private readonly health: Health,
    private readonly peers: Peers | null,
    private readonly push: Push,
  ) {}

  follow(caller: Caller, room: Room, seat: Seat | null): void {
    if (!caller.connected || (caller.following?.room === room && caller.following.seat === seat)) return;
    this.leave(caller);
    caller.following = { room, seat };
    room.followers.add(caller);
    this.count(room, seat, 1);
  }

  leave(caller: Caller): void {
    if (!caller.following) return;
    const { room, seat } = caller.following;
    caller.following = null;
    room.followers.delete(caller);
    this.count(room, seat, -1);
  }

  presenceOf({ code, game }: Room): Presence {
    const { attendance } = this;
    const [host, guest, spectators] = attendance.total(code);
    const offlineSince = [attendance.offlineSince(code, 0), attendance.offlineSince(code, 1)] as const;
    return {
      online: [host > 0, guest > 0 || isComputer(game, 1)],
      spectators,
      claimAt: claimAt(game, { offlineSince, upSince: this.health.upSince }),
    };
  }

  /** The presence for a snapshot. If the others have not heard it yet, whatever holds next is pushed to all. */
  showPresence(room: Room): Presence {
    const presence = this.presenceOf(room);
    if (room.followers.size <= 1) room.told = presence;
    else if (!samePresence(presence, room.told)) room.told = null;
    return presence;
  }

  /** `sender` has these events in its acknowledgement instead. */
  tellEvents(room: Room, events: GameEvent[], sender: Caller | null): void {
    const callers: Caller[] = [];
    for (const caller of room.followers) if (caller !== sender) callers.push(caller);
    this.push(callers, 'room:events', { room: room.code, events });
    // With no clock and both players there, which is most shots, no event can change the presence.
    const isSteady = room.game.rules.turnSeconds === null && room.told?.online[0] && room.told.online[1];
    if (!isSteady) this.review(room);
  }

  /** Pushes the room's presence if it has changed, after the acknowledgements that are on their way. */
  review(room: Room): void {
    if (room.followers.size === 0 || samePresence(this.presenceOf(room), room.told)) return;
    if (this.due.size === 0) setImmediate(() => this.tellPresence(this.due));
    this.due.add(room);
  }

  reviewAttendance(room: Room): void {
    if (room.followers.size < CROWD) return this.review(room);
    if (this.crowded.size === 0) setTimeout(() => this.tellPresence(this.crowded), CROWD_DELAY_MS).unref();
    this.crowded.add(room);
  }

  private tellPresence(rooms: Set<Room>): void {
    for (const room of rooms) {
      const presence = this.presenceOf(room);
      if (samePresence(presence, room.told)) continue;
      room.told = presence;
      this.push([...room.followers], 'room:presence', { room: room.code, ...presence });
    }
    rooms.clear();
  }

  private count({ code }: Room, seat: Seat | null, change: 1 | -1): void {
    const count: [number, number, number] = [...(this.attendance.countsOn(HERE).get(code) ?? NOBODY)];
    count[seat ?? 2] += change;
    this.attendance.set(HERE, code, count);
    this.peers?.tellCount(code);
  }
}
