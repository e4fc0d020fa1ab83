import '../../../start-up/array-copies.ts';
import type { Cell, GameEvent, GameRecord, Seat } from '@plouf/shared';
import {
  admiralShots,
  draftReview,
  judgeRetry,
  rateHiding,
  refineReview,
  verifyRecord,
  type Hiding,
  type MoveReview,
  type Retry,
  type Verdict,
} from '@plouf/shared/solver';

/** Checks a record, drafts a seat's review, goes deeper into one that is `drafted`, or judges a second try. */
export type Job =
  | { record: GameRecord }
  | { events: GameEvent[]; seat: Seat; drafted?: MoveReview[] }
  | { events: GameEvent[]; review: MoveReview; cell: Cell };
export type Finding = {
  verdict?: Verdict;
  reviews?: MoveReview[];
  admiralShots?: number | null;
  hiding?: Hiding;
  retry?: Retry | null;
  done?: true;
};

const report = (finding: Finding): void => postMessage(finding);

function deepen(events: GameEvent[], seat: Seat, drafted: MoveReview[]): void {
  // A first figure for the fleet, then the exact odds, then the rest of that figure's precision.
  const hidings = rateHiding(events, seat);
  const first = hidings.next();
  if (!first.done) report({ hiding: first.value });
  for (const review of refineReview(events, drafted)) report({ reviews: [review] });
  for (const hiding of hidings) report({ hiding });
  report({ done: true });
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  if ('record' in job) return report({ verdict: verifyRecord(job.record), done: true });
  if ('cell' in job) return report({ retry: judgeRetry(job.events, job.review, job.cell), done: true });
  if (job.drafted) return deepen(job.events, job.seat, job.drafted);
  report({ reviews: draftReview(job.events, job.seat) });
  report({ admiralShots: admiralShots(job.events, job.seat) });
});
