import { QUICK_MATCH_SECONDS, refuse, resolveRules, rulesKey, type Argument } from '@plouf/shared';
import type { Caller } from '../host/caller.ts';
import { drawCode } from '../host/chance.ts';
import { answering, findAnswered } from '../host/requests.ts';
import { Serial } from '../host/serial.ts';
import type { Services } from '../host/services.ts';
import { unlessDamaged } from '../store/reads/log.ts';
import { findQueued } from '../store/reads/rooms.ts';
import { update } from '../store/writes/steps.ts';
import { applicantOf, type Applicant, type Lobby, type Seating, type Table } from './lobby.ts';
import type { RoomHost } from './room-host.ts';
import { seatOf } from './room.ts';
import type { Searches } from './searches.ts';

const MAX_ATTEMPTS = 50;

/** Pairs strangers. The store holds at most one waiting room a set of rules, and a finder either joins it or opens it. */
export class Matchmaker {
  /** Taking finders one at a time means that a host follows its room before the next finder looks for it. */
  private readonly queues = new Map<string, Serial>();

  constructor(
    private readonly services: Services,
    private readonly rooms: RoomHost,
    private readonly lobby: Lobby,
    private readonly searches: Searches,
  ) {}

  async find(caller: Caller, request: Argument<'room:find'>): Promise<Seating> {
    const resolved = resolveRules({
      mode: 'duel',
      preset: request.preset,
      rules: { turnSeconds: QUICK_MATCH_SECONDS },
    });
    if (!resolved.ok) return resolved;
    const table = {
      mode: 'duel',
      rules: resolved.rules,
      preset: resolved.preset,
      quick: true,
      listed: true,
    } as const;
    const key = rulesKey(table.rules);
    const queue = this.queues.get(key) ?? new Serial();
    this.queues.set(key, queue);
    return queue.run(async () => {
      // A finder who has gone while waiting their turn would leave a stranger facing nobody.
      for (let attempt = 0; attempt < MAX_ATTEMPTS && caller.connected; attempt++) {
        const seating = await this.tryToSeat(applicantOf(caller, request, 'find:'), table, key);
        if (seating?.ok) return seating;
      }
      return refuse('unavailable');
    });
  }

  private async tryToSeat(finder: Applicant, table: Table, key: string): Promise<Seating | null> {
    const { store } = this.services;
    const given = await findAnswered(store, finder.request);
    if (given !== undefined) return this.lobby.join(finder, given);
    const waiting = await store.read(findQueued, key);
    if (waiting !== undefined)
      return (await this.isWorthJoining(waiting, finder)) ? this.lobby.join(finder, waiting) : null;
    const code = drawCode();
    const plan = await this.lobby.planRoom(finder, code, table);
    if (!plan.ok || !(await store.write([...plan.write, ...answering(finder.request, code)]))) return null;
    plan.takeIn?.();
    return this.lobby.join(finder, code);
  }

  /** A waiting room whose host has gone is cancelled, and a damaged one taken out, which frees the queue. */
  private async isWorthJoining(code: string, { caller }: Applicant): Promise<boolean> {
    const worth = await unlessDamaged(
      this.rooms.enter(code, (room) => seatOf(room, caller.player) !== null || this.searches.checkHost(room)),
    );
    if (worth === undefined) await this.services.store.write([update('rooms', { code }, { queue: null })]);
    return worth === true;
  }
}
