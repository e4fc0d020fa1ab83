import { accept, type Command } from '../../game/command.ts';
import { commitmentOf } from '../../game/commitment.ts';
import { decide } from '../../game/decide.ts';
import type { EventBody, GameEvent } from '../../game/events.ts';
import { replay } from '../../game/evolve.ts';
import { findFleetProblem } from '../../game/fleet.ts';
import { COMPUTER_SEAT, EMPTY_GAME, isComputer, type Game } from '../../game/game.ts';
import { findRuleProblem } from '../../game/rules.ts';
import { other, SEATS, type Secrets } from '../../game/types.ts';
import { SOLVER_VERSION } from '../players/choose.ts';
import { parseRecord, type Recorded, type RecordedOf } from './record.ts';
import { fault, type Fault, type Verdict } from './verdict.ts';
import { verifyMove } from './verify-move.ts';

type Step = { ok: true; events: GameEvent[] } | Fault;

/** A later version may end a game for another reason, of which only the score can be checked. */
const REASONS = ['sunk', 'resigned', 'timeout', 'cancelled', 'abandoned'];

function verifyFleet(game: Game, secrets: Secrets, told: RecordedOf<'placed'>): Step {
  const { seat, commitment } = told;
  const open = game.phase === 'waiting' || game.phase === 'placing';
  // The computer places before there is a fleet for it to know, and a solo player hides nothing.
  const inTurn =
    game.mode === 'duel' ||
    seat === COMPUTER_SEAT ||
    (game.mode === 'computer' && game.commitments[COMPUTER_SEAT]);
  if (!open || !inTurn || !game.players[seat] || game.commitments[seat] !== null)
    return fault('out-of-order', told);
  const revealed = secrets[seat];
  if (!revealed) return fault('fleet-missing', told);
  if (commitmentOf(revealed) !== commitment) return fault('wrong-commitment', told);
  const problem = findFleetProblem(game.rules, revealed.ships);
  return problem ? fault('illegal-fleet', told, problem) : accept(game, 0, told);
}

function verifyStart(game: Game, told: RecordedOf<'started'>): Step {
  const hiders = game.mode === 'solo' ? ([COMPUTER_SEAT] as const) : SEATS;
  if (game.phase !== 'placing' || hiders.some((seat) => !game.commitments[seat]))
    return fault('out-of-order', told);
  const first = game.mode === 'solo' ? 0 : (game.first ?? told.turn);
  return told.turn === first ? accept(game, 0, told) : fault('wrong-turn', told);
}

/** What would end the game in the way told. The times in a record prove nothing, so a claim is taken to be due. */
function causeOf(game: Game, { reason, winner }: RecordedOf<'ended'>): Command | null {
  if (reason === 'sunk') return null;
  if (reason === 'cancelled') return { type: 'resign', seat: 0 };
  if (reason === 'abandoned' || winner === null) return { type: 'abandon' };
  if (reason === 'timeout') return { type: 'claim', seat: winner, claimAt: 0 };
  return isComputer(game, other(winner)) ? null : { type: 'resign', seat: other(winner) };
}

function verifyEnding(game: Game, secrets: Secrets, told: RecordedOf<'ended'>): Fault | null {
  const cause = game.ending ? null : causeOf(game, told);
  const decision = cause && decide(game, secrets, cause, 0);
  const truth = decision?.ok ? replay(decision.events, game).ending : game.ending;
  const unplaced = SEATS.some((seat) => told.fleets[seat] && game.commitments[seat] === null);
  const later = !game.ending && !REASONS.includes(told.reason);
  if (unplaced || !(later || (truth?.reason === told.reason && truth.winner === told.winner))) {
    return fault('wrong-ending', told);
  }
  const miscounted = SEATS.find((seat) => told.shots[seat] !== game.attacks[seat].score);
  return miscounted === undefined ? null : fault('wrong-score', { seq: told.seq, seat: miscounted });
}

function verifyEvent(game: Game, secrets: Secrets, told: Exclude<Recorded, { type: 'ended' }>): Step {
  const believe = (body: EventBody): Step => accept(game, 0, body);
  if ((told.type === 'created') !== (game === EMPTY_GAME)) return fault('out-of-order', told);
  switch (told.type) {
    case 'created': {
      const problem = findRuleProblem(told.rules);
      return problem ? fault('bad-rules', told, problem) : believe(told);
    }
    case 'joined':
      if (told.level && !isComputer(game, told.seat)) return fault('bad-event', told, 'level');
      return game.players.indexOf(null) === told.seat ? believe(told) : fault('out-of-order', told);
    case 'placed':
      return verifyFleet(game, secrets, told);
    case 'started':
      return verifyStart(game, told);
    case 'fired':
    case 'scanned':
      if (told.solver !== undefined && !isComputer(game, told.seat))
        return fault('bad-event', told, 'solver');
      return verifyMove(game, secrets, told);
  }
}

/** Plays a record again with the fleets that its end reveals, and believes nothing else that it can work out. */
export function verifyRecord(input: unknown): Verdict {
  const parsed = parseRecord(input);
  if (!parsed.ok) return parsed;
  const { events } = parsed;
  const ending = events.find((told) => told.type === 'ended');
  if (!ending) return fault('unfinished');

  let game = EMPTY_GAME;
  const versions: (number | undefined)[] = [];
  for (const told of events) {
    if (told.seq > ending.seq) return fault('out-of-order', told);
    if (told.type === 'ended') {
      const wrong =
        game === EMPTY_GAME ? fault('out-of-order', told) : verifyEnding(game, ending.fleets, told);
      if (wrong) return wrong;
      continue;
    }
    const step = verifyEvent(game, ending.fleets, told);
    if (!step.ok) return step;
    game = replay(step.events, game);
    const moved = told.type === 'fired' || told.type === 'scanned';
    if (moved && isComputer(game, told.seat)) versions.push(told.solver);
  }
  const replayed = versions.every((version) => version === SOLVER_VERSION) ? 'rechecked' : 'not-rechecked';
  return {
    ok: true,
    computer: versions.length === 0 ? 'none' : replayed,
    ...(!REASONS.includes(ending.reason) && { ending: 'not-checked' }),
  };
}
