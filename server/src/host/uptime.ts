import { DAY_MS } from '@plouf/shared';
import { closesAt, delayFor } from '@plouf/shared/tournament';
import { listSittings, scheduleOf } from '../store/reads/tournaments.ts';
import type { Row } from '../store/schema.ts';
import type { Store } from '../store/store.ts';
import { insert, revise, update, updateOrLose, type Write } from '../store/writes/steps.ts';

/** A longer silence is a sleep, a stop or a stall, through which nobody could have played. */
const ASLEEP_MS = 2_000;
/** Among several servers, a pulse this fresh may be that of one that is running. */
const OTHERS_PULSE_MS = 5_000;
/** How stale the pulse may grow while no sitting runs and no other server reads it. */
const SLOW_PULSE_MS = 60_000;
const OUTAGES_READ_MS = 1_000 * DAY_MS;

/** Knows when players could not play, and gives that time back. A running server says so by the store's pulse. */
export class Uptime {
  private lastCheck: number;
  private wokeAt = 0;
  private pulsedAt = 0;
  /** From when this server was away, until that is accounted for. */
  private awaySince: number | null = 0;
  private accounting: Promise<void> | null = null;
  private outages: Row<'outages'>[] = [];

  /** `machineTime` is the system's own clock, which jumps over a sleep, whatever clock the games are given. */
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
    private readonly machineTime: () => number,
  ) {
    this.lastCheck = machineTime();
  }

  /** The latest of the start, the store's return and the machine's waking. */
  get since(): number {
    // It checks for itself, since a claim that waited in a socket is read before any timer runs.
    this.check();
    return Math.max(this.wokeAt, this.store.health.upSince);
  }

  /** For how long no server has run since then. */
  downMsSince(since: number): number {
    return this.outages.reduce(
      (sum, { began_at, ended_at }) => sum + Math.max(0, ended_at - Math.max(began_at, since)),
      0,
    );
  }

  /** Resolves once any outage is stored. Nothing may be closed, claimed or abandoned before that. */
  async account(): Promise<void> {
    this.check();
    while (this.awaySince !== null)
      await (this.accounting ??= this.record(this.awaySince).finally(() => (this.accounting = null)));
  }

  /** To call at each upkeep, and with `isLast` on stopping. */
  async pulse(isLast = false): Promise<void> {
    await this.account();
    const { store } = this;
    const at = this.now();
    const isDue = isLast || store.isShared || Math.abs(at - this.pulsedAt) >= SLOW_PULSE_MS;
    if (!isDue && (await store.read(listSittings)).length === 0) return;
    this.pulsedAt = at;
    await store.write([update('pulse', {}, { at })]);
  }

  private check(): void {
    const time = this.machineTime();
    if (time - this.lastCheck > ASLEEP_MS) {
      this.wokeAt = this.now();
      this.awaySince ??= this.wokeAt - (time - this.lastCheck);
    }
    this.lastCheck = time;
  }

  /** The pulse is the lock: of servers that come back together, one records the outage. */
  private async record(awaySince: number): Promise<void> {
    const { store } = this;
    const { at } = await store.read((db) => db.selectFrom('pulse').select('at').executeTakeFirstOrThrow());
    const [from, to] = [Math.max(at, awaySince), this.now()];
    const write: Write = [updateOrLose('pulse', { at }, { at: to })];
    if (to - from > (store.isShared && at > 0 ? OTHERS_PULSE_MS : 0)) {
      write.push(insert('outages', { began_at: from, ended_at: to }));
      // With no pulse, as after an upgrade, a race may have ended in the open: only games get the benefit of the doubt.
      if (from > 0) write.unshift(...(await this.delays(from, to)));
    }
    if (!(await store.write(write))) return;
    this.outages = await store.read((db) =>
      db
        .selectFrom('outages')
        .selectAll()
        .where('ended_at', '>', to - OUTAGES_READ_MS)
        .execute(),
    );
    this.pulsedAt = to;
    this.awaySince = null;
  }

  private async delays(from: number, to: number): Promise<Write> {
    return (await this.store.read(listSittings)).flatMap((row): Write => {
      const ms = delayFor(scheduleOf(row), row.source !== null, from, to);
      const endsAt = closesAt(scheduleOf(row)) + ms;
      if (ms === 0) return [];
      return [
        revise('tournaments', row, { ends_at: endsAt, closes_at: endsAt }),
        { type: 'log', code: row.code, events: [{ at: to, type: 'delayed', ms }] },
      ];
    });
  }
}
