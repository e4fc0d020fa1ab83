export type { Knowledge } from './odds/evidence.ts';
export { chooseMove, SOLVER_VERSION } from './players/choose.ts';
export { oddsOf, type Odds } from './odds/odds.ts';
export { positionOf, type Position } from './players/position.ts';
export { answerQuery, type Answer } from './query.ts';
export {
  admiralShots,
  movesOf,
  reviewGame,
  reviewMove,
  type MoveReview,
  type ShotReview,
} from './review/review.ts';
export { summarize, type Standing, type Summary } from './review/summary.ts';
export { explainVerdict, type Fault, type ProofProblem, type Verdict } from './proof/verdict.ts';
export { verifyRecord } from './proof/verify.ts';
