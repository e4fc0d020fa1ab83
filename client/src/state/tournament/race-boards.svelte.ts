import type { BoardSummary, Rules } from '@plouf/shared';
import { getJson } from '../session/api.ts';
import type { Finding, Job } from './board.worker.ts';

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
    private readonly signal: AbortSignal,
  ) {}

  async load(): Promise<void> {
    if (this.asked) return;
    [this.asked, this.failed] = [true, false];
    const answer = await getJson<{ boards: BoardSummary[] }>(
      `api/tournaments/${this.race.code}/boards`,
      this.token,
    );
    if (!answer) [this.asked, this.failed] = [false, true];
    if (!answer || this.signal.aborted) return;
    this.boards = answer.boards;
    this.solve({
      rules: this.race.rules,
      fleets: answer.boards.flatMap(({ fleet, salt }) => (fleet && salt ? { ships: fleet, salt } : [])),
    });
  }

  private solve(job: Job): void {
    const worker = new Worker(new URL('./board.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Finding>) => {
      if ('odds' in data) this.odds = data.odds;
      else this.admiral = [...this.admiral, data.admiral];
    });
    worker.postMessage(job);
    this.signal.addEventListener('abort', () => worker.terminate());
  }
}
