import { commitmentOf, DAILY_PRESET, type Revealed, type Rules, type Tournament } from '@plouf/shared';
import { DAILY_GRACE_MS } from '@plouf/shared/tournament';
import type { Contests } from '../contests/contests.ts';
import type { Caller } from '../host/caller.ts';
import type { Freshness } from '../host/host.ts';
import type { Services } from '../host/services.ts';
import { StateHost } from '../host/state-host.ts';
import { readSpread, type DayRow } from '../store/reads/days.ts';
import { parseStored } from '../store/reads/log.ts';

export type DayCopy = {
  readonly code: string;
  row: DayRow;
  rules: Rules;
  fleet: Revealed;
  spread: Record<number, number>;
};

/** Daily boards, as a kind for `Host`. To its followers, a day looks like a race with no entrants. */
export class DayHost extends StateHost<DayCopy, Tournament> {
  constructor(
    services: Services,
    private readonly contests: Contests,
  ) {
    super(services, 'tournament-not-found');
  }

  view({ code, row, rules, fleet, spread }: DayCopy): Tournament {
    return {
      code,
      format: 'race',
      title: '',
      rules,
      preset: DAILY_PRESET,
      minutes: 24 * 60,
      names: 'chosen',
      typed: false,
      phase: row.closed ? 'closed' : 'running',
      endsAt: row.next_at + DAILY_GRACE_MS,
      now: this.services.now(),
      entrants: [],
      boards: 1,
      fleets: 'same',
      commitments: [commitmentOf(fleet)],
      day: row.day,
      nextAt: row.next_at,
      spread,
    };
  }

  protected async load(code: string): Promise<DayCopy | null> {
    const row = await this.contests.readDay({ code });
    if (!row) return null;
    const board = {
      rules: parseStored<Rules>(row.rules, 'A day'),
      fleet: parseStored<Revealed>(row.fleet, 'A day'),
    };
    const day = { code, row: { ...row, revision: -1 }, ...board, spread: {} };
    return (await this.catchUp(day)) === 'gone' ? null : day;
  }

  protected async catchUp(day: DayCopy): Promise<Freshness> {
    const { store, alarms } = this.services;
    const { code } = day;
    const row = await this.contests.readDay({ code });
    if (!row) return 'gone';
    if (!row.closed) alarms.set(code, row.next_at + DAILY_GRACE_MS, () => this.wake(code));
    if (row.revision === day.row.revision) return 'same';
    Object.assign(day, { row, spread: await store.read(readSpread, row.day) });
    this.pacer.mark(code);
    return 'changed';
  }

  protected viewsOf(day: DayCopy): () => Tournament {
    const view = this.view(day);
    return () => view;
  }

  protected pushView(callers: Caller[], tournament: Tournament): void {
    this.services.push(callers, 'tournament:state', { tournament });
  }

  protected tellAmended(code: string): void {
    this.services.push(this.followers.of(code), 'tournament:amended', { code });
  }
}
