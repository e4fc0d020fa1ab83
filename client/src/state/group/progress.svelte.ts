import type { ClosedRound, Group, GroupProgress, TournamentRecord } from '@plouf/shared';
import { getJson } from '../session/api.ts';

/** What changes whenever a closed round does. */
export const progressKey = ({ members }: Group): string =>
  members.map(({ points, skill }) => `${points}/${skill}`).join();

/** A group's closed rounds, which no push carries. */
export class GroupRounds {
  rounds = $state.raw<ClosedRound[]>([]);
  private asked = 0;

  constructor(
    private readonly code: string,
    private readonly token: string,
  ) {}

  async load(): Promise<void> {
    const asked = ++this.asked;
    const progress = await getJson<GroupProgress>(`api/groups/${this.code}/progress`, this.token);
    if (progress && asked === this.asked) this.rounds = progress.rounds;
  }

  readRound(code: string): Promise<TournamentRecord | null> {
    return getJson(`api/tournaments/${code}`, this.token);
  }
}
