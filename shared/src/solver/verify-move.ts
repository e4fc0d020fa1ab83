import { formatShips, moveSeed } from '../game/commitment.ts';
import type { GameEvent } from '../game/events.ts';
import { COMPUTER_SEAT, isComputer, type Game } from '../game/game.ts';
import { allCells, sameCell } from '../game/grid.ts';
import { checkMove, decideMove } from '../game/moves.ts';
import { formatCell } from '../game/notation.ts';
import { DEFAULT_LEVEL } from '../game/open.ts';
import type { Cell, Move, Secrets, Shot } from '../game/types.ts';
import { chooseMove, SOLVER_VERSION } from './choose.ts';
import { positionOf } from './position.ts';
import type { ClaimOf } from './record.ts';
import { fault, type Fault } from './verdict.ts';

type MoveClaim = ClaimOf<'fired' | 'scanned'>;

const powerOf = (move: Move): string | undefined => ('power' in move ? move.power : undefined);

const sameCells = (a: readonly Cell[], b: readonly Cell[]): boolean =>
  a.length === b.length && a.every((cell, index) => sameCell(cell, b[index]!));

const answerOf = ({ result, length, ship }: Shot): string =>
  [result, length, ship && formatShips([ship])].join();

/** Whether this move is legal and fires at, or scans, just what the event says. */
function matches(game: Game, claim: MoveClaim, move: Move): boolean {
  if (claim.type === 'scanned')
    return 'power' in move && move.power === 'radar' && sameCell(move.cell, claim.cell);
  const checked = checkMove(game, claim.seat, move);
  return (
    checked.ok &&
    powerOf(move) === claim.power &&
    claim.power !== 'radar' &&
    sameCells(checked.cells, claim.shots)
  );
}

/** Where a power was aimed is optional in a record, since its shots tell enough. */
function moveOf(game: Game, claim: MoveClaim): Move {
  if (claim.type === 'scanned') return { power: 'radar', cell: claim.cell };
  const { power, cell, shots } = claim;
  if (!power) return { cells: shots };
  const aims = (cell ? [cell] : allCells(game.rules)).map((each) => ({ power, cell: each }));
  return aims.find((aim) => matches(game, claim, aim)) ?? aims[0]!;
}

/** Judges a move with the revealed fleets, and gives the events that it should have caused. */
export function verifyMove(
  game: Game,
  secrets: Secrets,
  claim: MoveClaim,
): { ok: true; events: GameEvent[] } | Fault {
  const move = moveOf(game, claim);
  const common = { seat: claim.seat, move: game.move };
  const command =
    'power' in move
      ? ({ type: 'power', ...common, ...move } as const)
      : ({ type: 'fire', ...common, ...move } as const);
  const decision = decideMove(game, secrets, command, 0);
  if (!decision.ok) return fault('illegal-move', claim, decision.error.code);
  if (!matches(game, claim, move)) return fault('illegal-move', claim, 'wrong-shot-count');

  if (isComputer(game, claim.seat) && claim.solver === SOLVER_VERSION) {
    const level = game.players[COMPUTER_SEAT]?.level ?? DEFAULT_LEVEL;
    const seed = moveSeed(secrets[COMPUTER_SEAT]!.salt, game.move);
    if (!matches(game, claim, chooseMove(positionOf(game, claim.seat), level, seed)))
      return fault('computer-move', claim);
  }

  const [truth] = decision.events;
  if (truth?.type === 'fired' && claim.type === 'fired') {
    const lie = claim.shots.find((shot, index) => answerOf(shot) !== answerOf(truth.shots[index]!));
    if (lie) return fault('wrong-answer', claim, formatCell(game.rules, lie));
  }
  if (truth?.type === 'scanned' && claim.type === 'scanned' && truth.count !== claim.count) {
    return fault('wrong-count', claim, formatCell(game.rules, claim.cell));
  }
  return truth && 'turn' in truth && truth.turn === claim.turn ? decision : fault('wrong-turn', claim);
}
