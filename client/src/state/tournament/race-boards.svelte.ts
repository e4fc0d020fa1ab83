import type { BoardSummary, Rules } from '@plouf/shared';
import { getJson } from '../session/api.ts';
import type { Solve } from '../solver/solver.ts';

/** A closed race's boards, and what the solver says of them. That is worked out in a Web Worker, and fills in. */
export class RaceBoards {
  boards = $state.raw<BoardSummary[] | null>(null);
  failed = $state(false);
  /** The chance of a ship on each cell before any shot. */
  odds = $state.raw<number[][] | null>(null);
  /** The Admiral's score on each board. */
  admiral = $state.raw<(number | null)[]>([]);
  private asked = false;

  constructor(
    private readonly race: { code: string; rules: Rules },
    private readonly token: string,
    private readonly solve: Solve,
  ) {}

  async load(): Promise<void> {
    if (this.asked) return;
    [this.asked, this.failed] = [true, false];
    const answer = await getJson<{ boards: BoardSummary[] }>(
      `api/tournaments/${this.race.code}/boards`,
      this.token,
    );
    if (!answer) [this.asked, this.failed] = [false, true];
    if (!answer) return;
    this.boards = answer.boards;
    const { rules } = this.race;
    this.odds = (await this.solve('oddsOf', { rules, shots: [], scans: [] }).catch(() => null))?.odds ?? null;
    for (const { fleet, salt } of answer.boards) {
      const shots =
        fleet && salt ? await this.solve('admiralOn', rules, { ships: fleet, salt }).catch(() => null) : null;
      this.admiral = [...this.admiral, shots];
    }
  }
}
