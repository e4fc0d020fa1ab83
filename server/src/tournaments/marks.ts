import { awardPoints, meanSkill } from '@plouf/shared';
import { rankingOf, sunkIn } from '@plouf/shared/tournament';
import { sql } from 'kysely';
import type { Services } from '../host/services.ts';
import { unlessDamaged } from '../store/reads/log.ts';
import { selectTournaments } from '../store/reads/tournaments.ts';
import { revise, update, type Write } from '../store/writes/steps.ts';
import type { TournamentCopy } from './copy.ts';
import { keptMatches } from './records.ts';
import type { TournamentHost } from './tournament-host.ts';

type Debt = 'owes_points' | 'owes_skill';

const retally = ({ row: { group_code: code } }: TournamentCopy): Write =>
  code === null ? [] : [revise('groups', { code }), { type: 'tally', group: code }];

/**
 * Works out a closed round's points, and a closed race's skills. Its row says what it still owes, and each is written
 * whole, so neither a kill nor a second server counts anything twice.
 */
export class Marks {
  private readonly paying = new Map<Debt, Promise<void>>();

  constructor(
    private readonly services: Services,
    private readonly tournaments: TournamentHost,
  ) {
    services.store.on('closed', () => this.payAll());
  }

  /** Skills are slow, and hold no points back. */
  payAll(): void {
    for (const debt of ['owes_points', 'owes_skill'] as const) {
      if (this.paying.has(debt)) continue;
      const paying = this.pay(debt).catch((error: unknown) => this.services.report(error, {}));
      this.paying.set(
        debt,
        paying.finally(() => this.paying.delete(debt)),
      );
    }
  }

  private async pay(debt: Debt): Promise<void> {
    const { store } = this.services;
    for (;;) {
      const owing = await store.read((db) =>
        selectTournaments(db)
          // Spelt as in the partial index.
          .where(sql<boolean>`owes_points + owes_skill > 0`)
          .where(debt, '=', 1)
          .where('closed_at', 'is not', null)
          .orderBy('id', 'desc')
          .limit(1)
          .executeTakeFirst(),
      );
      if (!owing) return;
      const found = await unlessDamaged(
        this.tournaments.enterLatest(owing.code, (copy) => ({ ok: true, copy }) as const),
      );
      if (!found?.ok) await store.write([revise('tournaments', owing, { [debt]: 0 })]);
      else
        await store.write(
          debt === 'owes_points' ? this.pointsOf(found.copy) : await this.skillsOf(found.copy),
        );
    }
  }

  private pointsOf(copy: TournamentCopy): Write {
    const { code, row, state } = copy;
    const awards = awardPoints(
      rankingOf(state).map(({ entry, rank }) => ({ entrant: entry.id, rank, moved: entry.moved })),
    );
    return [
      revise('tournaments', row, { owes_points: 0 }),
      update('entrants', { code }, { points: null }),
      ...awards.map(({ entrant, points }) => update('entrants', { code, entrant }, { points })),
      ...retally(copy),
    ];
  }

  private async skillsOf(copy: TournamentCopy): Promise<Write> {
    const { store, workers } = this.services;
    const { code } = copy;
    const scores = new Map<number, (number | null)[]>();
    for (const match of await keptMatches(store, copy)) {
      const [entrant = 0] = match.entrants;
      const events = sunkIn(match) === null ? [] : await match.readEvents();
      if (events.length > 0)
        scores.set(entrant, [...(scores.get(entrant) ?? []), await workers.scoreSkill(events)]);
    }
    return [
      revise('tournaments', { code }, { owes_skill: 0 }),
      ...[...scores].map(([entrant, own]) =>
        update('entrants', { code, entrant }, { skill: meanSkill(own) }),
      ),
      ...retally(copy),
    ];
  }
}
