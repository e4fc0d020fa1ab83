export type { Knowledge } from './odds/evidence.ts';
export { oddsOf, type Odds } from './odds/odds.ts';
export type { Person } from './players/belief.ts';
export { chooseMove } from './players/choose.ts';
export { computerCommand, computerFleet, type Hunt } from './players/computer.ts';
export { hideFleet } from './players/hide.ts';
export { positionOf, type Position } from './players/position.ts';
export {
  computerTurn,
  PEOPLE_VERSION,
  SOLVER_VERSION,
  versionFor,
  type ComputerTurn,
} from './players/versions.ts';
export { answerQuery, type Answer } from './query.ts';
export { assess, type Assessment } from './review/assessment.ts';
export { rateHiding, type Hiding } from './review/hiding.ts';
export type { Marks, Mistake, MoveReview, ShotReview } from './review/move-review.ts';
export type { Reason } from './review/reason.ts';
export { judgeRetry, type Retry } from './review/retry.ts';
export { draftReview, refineReview, reviewGame, reviewMove } from './review/review.ts';
export { admiralShots, facedAdmiralsFleet, movesOf } from './review/turns.ts';
export { splitGap, summarize, type Gap, type Summary } from './review/summary.ts';
export { explainVerdict, isFair, type Verdict } from './proof/verdict.ts';
export { verifyRecord } from './proof/verify.ts';
