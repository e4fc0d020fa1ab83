export { chooseMove, SOLVER_VERSION } from './choose.ts';
export { positionOf, type Knowledge, type Position } from './position.ts';
