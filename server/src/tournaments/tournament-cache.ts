import { refuse, type Refused, type Result } from '@plouf/shared';
import { replay, type TournamentEvent, type TournamentState } from '@plouf/shared/tournament';
import { Serial } from '../rooms/serial.ts';
import type { Lane, Opened } from '../store/batch.ts';
import type { Store } from '../store/store.ts';
import { SHARED_LANE } from '../store/tournaments/writer.ts';

/** This server's copy of a tournament. It holds only what it has read from the store, and only this file changes it. */
export type TournamentCopy = Readonly<Copy>;
type Copy = Lane & { code: string; state: TournamentState; spread: Record<number, number> };
type Slot = { queue: Serial; copy: Copy | null; usedAt: number };

/** A decision, with the rooms that its events open. */
export type Dealing = Result<{ events: TournamentEvent[]; rooms?: Opened[] }>;

/** Each loss means that another server's command won, and a class behind several servers sends many at once. */
const MAX_ATTEMPTS = 200;
const KEPT_MS = 10_000;

const rewritesLog = ({ type }: TournamentEvent): boolean => type === 'renamed' || type === 'forgotten';

/** Runs a tournament's commands one at a time, each on all that any server has stored. */
export class TournamentCache {
  private readonly slots = new Map<string, Slot>();

  constructor(private readonly store: Store) {}

  /** The copy as it is, which may lag behind the store. */
  peek(code: string): TournamentCopy | null {
    return this.slots.get(code)?.copy ?? null;
  }

  /** On the daily board, a `player` is given a copy with their own lane and nobody else's, and waits for nobody. */
  async enter<Value>(
    code: string,
    player: string | null,
    task: (copy: TournamentCopy) => Promise<Value> | Value,
  ): Promise<Value | Refused> {
    const slot = this.slots.get(code) ?? { queue: new Serial(), copy: null, usedAt: 0 };
    this.slots.set(code, slot);
    slot.usedAt = performance.now();
    const entered = await slot.queue.run(async () => {
      slot.copy = slot.copy ? await this.catchUp(slot.copy) : await this.load(code);
      if (!slot.copy) return { value: refuse('tournament-not-found') };
      if (player !== null && slot.copy.state.setup.daily) return { own: { ...slot.copy, lane: player } };
      return { value: await task(slot.copy) };
    });
    if (!entered.own) return entered.value;
    await this.catchUp(entered.own);
    return task(entered.own);
  }

  /** Judges a command in a tournament that was entered, and stores it. If a rival came first, it is judged again. */
  async settle(copy: TournamentCopy, judge: () => Dealing | Promise<Dealing>): Promise<Result> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const decision = await judge();
      if (!decision.ok || decision.events.length === 0) return decision;
      const { tournamentId, lane, state } = copy;
      const { events, rooms = [] } = decision;
      const stored = await this.store.committer.commit({
        tournamentId,
        lane,
        seq: state.length,
        events,
        rooms,
      });
      if (!(await this.catchUp(copy))) return refuse('tournament-not-found');
      if (stored) return { ok: true };
    }
    return refuse('unavailable');
  }

  /** Of these tournaments, those whose copy is behind the store. */
  async findBehind(codes: readonly string[]): Promise<Set<string>> {
    const copies = codes.flatMap((code) => this.peek(code) ?? []);
    if (copies.length === 0) return new Set();
    const heads = await this.store.tournaments.readHeads(copies.map((copy) => copy.tournamentId));
    const byId = new Map(heads.map((head) => [head.id, head]));
    const isBehind = ({ tournamentId, state, spread }: TournamentCopy): boolean => {
      const head = byId.get(tournamentId);
      const sunk = Object.values(spread).reduce((sum, players) => sum + players, 0);
      return !head || head.length > state.length || head.sunk > sunk;
    };
    return new Set(copies.filter(isBehind).map((copy) => copy.code));
  }

  dropIdle(isFollowed: (code: string) => boolean): void {
    const longAgo = performance.now() - KEPT_MS;
    for (const [code, { queue, copy, usedAt }] of this.slots) {
      if (queue.isIdle && (!copy || (usedAt < longAgo && !isFollowed(code)))) this.slots.delete(code);
    }
  }

  private async load(code: string): Promise<Copy | null> {
    const { tournaments } = this.store;
    const header = await tournaments.find({ code });
    if (!header) return null;
    const lane = { tournamentId: header.id, lane: SHARED_LANE };
    const events = await tournaments.readEvents(lane, 0);
    if (events.length === 0) return null;
    const spread = header.day === null ? {} : await tournaments.readSpread(header.id);
    return { ...lane, code, state: replay(events), spread };
  }

  /** Reads what has been added. Gives null if the tournament has been deleted. */
  private async catchUp(copy: Copy): Promise<Copy | null> {
    const { tournaments } = this.store;
    if (copy.lane !== SHARED_LANE) {
      copy.state = replay(await tournaments.readEvents(copy, copy.state.length), copy.state);
      return copy;
    }
    const [lastKnown, ...events] = await tournaments.readEvents(copy, copy.state.length - 1);
    if (!lastKnown) return null;
    copy.state = events.some(rewritesLog)
      ? replay(await tournaments.readEvents(copy, 0))
      : replay(events, copy.state);
    if (copy.state.setup.daily) copy.spread = await tournaments.readSpread(copy.tournamentId);
    return copy;
  }
}
