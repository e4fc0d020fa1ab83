import { EventEmitter } from 'node:events';
import { SEATS, type Seat } from '@plouf/shared';

/** How many sockets follow a room: in seat 0, in seat 1, and watching. */
export type Count = readonly [number, number, number];

export const HERE = 'here';
export const NOBODY: Count = [0, 0, 0];

/** How long after its last player has left a room is still on the live list. It is longer than any absence counts. */
export const REMEMBERED_MS = 600_000;

/** By seat: when it last left, when it last came, and the coming that `backSince` last gave. 0 is never. */
type Entry = { total: Count; leftAt: [number, number]; cameAt: [number, number]; backAt: [number, number] };

const isEmpty = (count: Count): boolean => count[0] + count[1] + count[2] === 0;

/** Who follows which room, on every server. It outlives a room's cached game, and so an absence does too. */
export class PresenceTracker extends EventEmitter<{ changed: [code: string, server: string] }> {
  /** Since when every server has been heard, or null while some may be out of reach. */
  certainSince: number | null = 0;
  private readonly servers = new Map<string, Map<string, Count>>();
  private readonly rooms = new Map<string, Entry>();

  constructor(private readonly now: () => number) {
    super();
  }

  countsOn(server: string): ReadonlyMap<string, Count> {
    return this.servers.get(server) ?? new Map();
  }

  total(code: string): Count {
    return this.rooms.get(code)?.total ?? NOBODY;
  }

  /** Null while the seat is online, or may be. An absence that is no longer remembered is a long one. */
  offlineSince(code: string, seat: Seat): number | null {
    const entry = this.rooms.get(code);
    if (this.certainSince === null || (entry && entry.total[seat] > 0)) return null;
    return Math.max(entry?.leftAt[seat] ?? 0, this.certainSince);
  }

  /** Whether the seat was seen to go, as opposed to not having been seen. */
  hasLeft(code: string, seat: Seat): boolean {
    const entry = this.rooms.get(code);
    return entry !== undefined && entry.total[seat] === 0 && entry.leftAt[seat] > 0;
  }

  /** When the seat first came to the room after `since`. Going and coming again does not move it. */
  backSince(code: string, seat: Seat, since: number): number | null {
    const entry = this.rooms.get(code);
    if (!entry || entry.cameAt[seat] <= since) return null;
    if (entry.backAt[seat] <= since) entry.backAt[seat] = entry.cameAt[seat];
    return entry.backAt[seat];
  }

  /** The rooms with a player online, then those that have lately had one, each the newest first. */
  latelyPlayed(): string[] {
    const longAgo = this.now() - REMEMBERED_MS;
    const [online, left]: [string[], string[]] = [[], []];
    for (const [code, { total, leftAt }] of this.rooms) {
      if (total[0] + total[1] > 0) online.push(code);
      else if (Math.max(...leftAt) > longAgo) left.push(code);
    }
    return left.concat(online).reverse();
  }

  set(server: string, code: string, count: Count): void {
    const counts = this.servers.get(server) ?? new Map<string, Count>();
    const old = counts.get(code) ?? NOBODY;
    if (isEmpty(count)) counts.delete(code);
    else counts.set(code, count);
    if (counts.size === 0) this.servers.delete(server);
    else this.servers.set(server, counts);

    const entry = this.rooms.get(code) ?? { total: NOBODY, leftAt: [0, 0], cameAt: [0, 0], backAt: [0, 0] };
    const sum = (index: 0 | 1 | 2): number => entry.total[index] - old[index] + count[index];
    const total: Count = [sum(0), sum(1), sum(2)];
    for (const seat of SEATS) {
      if (entry.total[seat] > 0 && total[seat] === 0) entry.leftAt[seat] = this.now();
      if (entry.total[seat] === 0 && total[seat] > 0) entry.cameAt[seat] = this.now();
    }
    entry.total = total;
    this.rooms.set(code, entry);
    this.emit('changed', code, server);
  }

  /** Replaces all that is known of a server. */
  reset(server: string, counts: ReadonlyMap<string, Count>): void {
    for (const code of [...this.countsOn(server).keys()])
      if (!counts.has(code)) this.set(server, code, NOBODY);
    for (const [code, count] of counts) this.set(server, code, count);
  }

  /** Forgets the empty rooms that were left long ago. */
  prune(): void {
    const longAgo = this.now() - REMEMBERED_MS;
    for (const [code, { total, leftAt }] of this.rooms) {
      if (isEmpty(total) && leftAt[0] < longAgo && leftAt[1] < longAgo) this.rooms.delete(code);
    }
  }
}
