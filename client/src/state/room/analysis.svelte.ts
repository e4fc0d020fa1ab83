import type { MoveReview, Verdict } from '@plouf/shared/solver';
import type { Finding, Job } from './solver.worker.ts';

/** What the solver finds about a finished game. It works in a Web Worker, and the findings fill in as they come. */
export class Analysis {
  verdict = $state.raw<Verdict | null>(null);
  reviews = $state.raw<MoveReview[]>([]);
  admiralShots = $state<number | null>(null);
  failed = $state(false);

  constructor(job: Job, signal: AbortSignal) {
    const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Finding>) => {
      if ('verdict' in data) this.verdict = data.verdict;
      else if ('review' in data) this.reviews = [...this.reviews, data.review];
      else this.admiralShots = data.admiralShots;
    });
    worker.addEventListener('error', () => (this.failed = true));
    worker.postMessage(job);
    signal.addEventListener('abort', () => worker.terminate());
  }
}
