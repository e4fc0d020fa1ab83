import '../../start-up/array-copies.ts';
import type { GameEvent, GameRecord, Seat } from '@plouf/shared';
import { admiralShots, reviewGame, verifyRecord, type MoveReview, type Verdict } from '@plouf/shared/solver';

export type Job = { record: GameRecord } | { events: GameEvent[]; seat: Seat };
export type Finding = { verdict: Verdict } | { review: MoveReview } | { admiralShots: number | null };

const report = (finding: Finding): void => postMessage(finding);

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  if ('record' in job) return report({ verdict: verifyRecord(job.record) });
  report({ admiralShots: admiralShots(job.events, job.seat) });
  for (const review of reviewGame(job.events, job.seat)) report({ review });
});
