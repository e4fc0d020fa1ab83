import { accept, type Command } from '../game/command.ts';
import { commitmentOf } from '../game/commitment.ts';
import { decide } from '../game/decide.ts';
import type { EventBody, GameEvent } from '../game/events.ts';
import { replay } from '../game/evolve.ts';
import { findFleetProblem } from '../game/fleet.ts';
import { COMPUTER_SEAT, EMPTY_GAME, isComputer, type Game } from '../game/game.ts';
import { findRuleProblem } from '../game/rules.ts';
import { other, SEATS, type Secrets } from '../game/types.ts';
import { SOLVER_VERSION } from './choose.ts';
import { parseRecord, type Claim, type ClaimOf } from './record.ts';
import { fault, type Fault, type Verdict } from './verdict.ts';
import { verifyMove } from './verify-move.ts';

type Step = { ok: true; events: GameEvent[] } | Fault;

/** A later version may end a game for another reason, of which only the score can be checked. */
const REASONS = ['sunk', 'resigned', 'timeout', 'cancelled', 'abandoned'];

function verifyFleet(game: Game, secrets: Secrets, claim: ClaimOf<'placed'>): Step {
  const { seat, commitment } = claim;
  const open = game.phase === 'waiting' || game.phase === 'placing';
  // The computer places before there is a fleet for it to know, and a solo player hides nothing.
  const inTurn =
    game.mode === 'duel' ||
    seat === COMPUTER_SEAT ||
    (game.mode === 'computer' && game.commitments[COMPUTER_SEAT]);
  if (!open || !inTurn || !game.players[seat] || game.commitments[seat] !== null)
    return fault('out-of-order', claim);
  const revealed = secrets[seat];
  if (!revealed) return fault('fleet-missing', claim);
  if (commitmentOf(revealed) !== commitment) return fault('wrong-commitment', claim);
  const problem = findFleetProblem(game.rules, revealed.ships);
  return problem ? fault('illegal-fleet', claim, problem) : accept(game, 0, claim);
}

function verifyStart(game: Game, claim: ClaimOf<'started'>): Step {
  const hiders = game.mode === 'solo' ? ([COMPUTER_SEAT] as const) : SEATS;
  if (game.phase !== 'placing' || hiders.some((seat) => !game.commitments[seat]))
    return fault('out-of-order', claim);
  const first = game.mode === 'solo' ? 0 : (game.first ?? claim.turn);
  return claim.turn === first ? accept(game, 0, claim) : fault('wrong-turn', claim);
}

/** What would end the game in the way told. The times in a record prove nothing, so a claim is taken to be due. */
function causeOf(game: Game, { reason, winner }: ClaimOf<'ended'>): Command | null {
  if (reason === 'sunk') return null;
  if (reason === 'cancelled') return { type: 'resign', seat: 0 };
  if (reason === 'abandoned' || winner === null) return { type: 'abandon' };
  if (reason === 'timeout') return { type: 'claim', seat: winner, claimAt: 0 };
  return isComputer(game, other(winner)) ? null : { type: 'resign', seat: other(winner) };
}

function verifyEnding(game: Game, secrets: Secrets, claim: ClaimOf<'ended'>): Fault | null {
  const cause = game.ending ? null : causeOf(game, claim);
  const decision = cause && decide(game, secrets, cause, 0);
  const truth = decision?.ok ? replay(decision.events, game).ending : game.ending;
  const unplaced = SEATS.some((seat) => claim.fleets[seat] && game.commitments[seat] === null);
  const later = !game.ending && !REASONS.includes(claim.reason);
  if (unplaced || !(later || (truth?.reason === claim.reason && truth.winner === claim.winner))) {
    return fault('wrong-ending', claim);
  }
  const miscounted = SEATS.find((seat) => claim.shots[seat] !== game.attacks[seat].score);
  return miscounted === undefined ? null : fault('wrong-score', { seq: claim.seq, seat: miscounted });
}

function verifyEvent(game: Game, secrets: Secrets, claim: Exclude<Claim, { type: 'ended' }>): Step {
  const believe = (body: EventBody): Step => accept(game, 0, body);
  if ((claim.type === 'created') !== (game === EMPTY_GAME)) return fault('out-of-order', claim);
  switch (claim.type) {
    case 'created': {
      const problem = findRuleProblem(claim.rules);
      return problem ? fault('bad-rules', claim, problem) : believe(claim);
    }
    case 'joined':
      if (claim.level && !isComputer(game, claim.seat)) return fault('bad-event', claim, 'level');
      return game.players.indexOf(null) === claim.seat ? believe(claim) : fault('out-of-order', claim);
    case 'placed':
      return verifyFleet(game, secrets, claim);
    case 'started':
      return verifyStart(game, claim);
    case 'fired':
    case 'scanned':
      if (claim.solver !== undefined && !isComputer(game, claim.seat))
        return fault('bad-event', claim, 'solver');
      return verifyMove(game, secrets, claim);
  }
}

/** Plays a record again with the fleets that its end reveals, and believes nothing else that it can work out. */
export function verifyRecord(input: unknown): Verdict {
  const parsed = parseRecord(input);
  if (!parsed.ok) return parsed;
  const { claims } = parsed;
  const ending = claims.find((claim) => claim.type === 'ended');
  if (!ending) return fault('unfinished');

  let game = EMPTY_GAME;
  const versions: (number | undefined)[] = [];
  for (const claim of claims) {
    if (claim.seq > ending.seq) return fault('out-of-order', claim);
    if (claim.type === 'ended') {
      const wrong =
        game === EMPTY_GAME ? fault('out-of-order', claim) : verifyEnding(game, ending.fleets, claim);
      if (wrong) return wrong;
      continue;
    }
    const step = verifyEvent(game, ending.fleets, claim);
    if (!step.ok) return step;
    game = replay(step.events, game);
    const moved = claim.type === 'fired' || claim.type === 'scanned';
    if (moved && isComputer(game, claim.seat)) versions.push(claim.solver);
  }
  const replayed = versions.every((version) => version === SOLVER_VERSION) ? 'rechecked' : 'not-rechecked';
  return {
    ok: true,
    computer: versions.length === 0 ? 'none' : replayed,
    ...(!REASONS.includes(ending.reason) && { ending: 'not-checked' }),
  };
}
