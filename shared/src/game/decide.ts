import { accept, type Command, type CommandOf, type Decision } from './command.ts';
import { commitmentOf } from './commitment.ts';
import type { EndReason, EventBody } from './events.ts';
import { findFleetProblem, normalizeFleet, type FleetProblem } from './fleet.ts';
import { isComputer, owes, type Game } from './game.ts';
import { decideMove } from './moves.ts';
import { refuse } from './refusal.ts';
import { findRepeat } from './repeat.ts';
import { other, type Seat, type Secrets } from './types.ts';

const FLEET_PROBLEMS: Record<FleetProblem, string> = {
  lengths: 'These are not the ship lengths of the rules.',
  'off-grid': 'A ship is off the grid.',
  overlap: 'Two ships overlap.',
  touching: 'Two ships touch, which these rules forbid.',
};

function decidePlace(game: Game, { seat, ships, salt, lot }: CommandOf<'place'>, now: number): Decision {
  const open = game.phase === 'waiting' || game.phase === 'placing';
  if (!open || game.commitments[seat] !== null) return refuse('wrong-phase');
  const problem = findFleetProblem(game.rules, ships);
  if (problem) return refuse('bad-fleet', FLEET_PROBLEMS[problem], problem);
  const secret = { seat, ships: normalizeFleet(ships), salt };
  const bodies: EventBody[] = [{ type: 'placed', seat, commitment: commitmentOf(secret) }];
  if (game.commitments[other(seat)] !== null) bodies.push({ type: 'started', turn: game.first ?? lot });
  return { ...accept(game, now, ...bodies), secret };
}

function decideRematch(game: Game, { seat, room }: CommandOf<'rematch'>, now: number): Decision {
  if (game.phase !== 'ended' || game.players.includes(null)) return refuse('wrong-phase');
  const rival = other(seat);
  if (game.offers[rival]) return accept(game, now, { type: 'rematch', seat, room });
  const offer: EventBody = { type: 'rematch', seat };
  if (isComputer(game, rival)) return accept(game, now, offer, { type: 'rematch', seat: rival, room });
  return accept(game, now, offer);
}

/** The one judge of a game: the events that a command gives, or why it is refused. */
export function decide(game: Game, secrets: Secrets, command: Command, now: number): Decision {
  const repeated = findRepeat(game, secrets, command);
  if (repeated) return { ok: true, events: repeated, repeat: true };

  function end(winner: Seat | null, reason: EndReason, extra?: { by: Seat }): Decision {
    if (game.phase === 'ended') return refuse('wrong-phase');
    const shots: [number, number] = [game.attacks[0].score, game.attacks[1].score];
    return accept(game, now, { type: 'ended', winner, reason, shots, fleets: [...secrets], ...extra });
  }

  switch (command.type) {
    case 'join':
      if (!game.players.includes(null)) return refuse('room-full');
      if (game.phase !== 'waiting') return refuse('wrong-phase');
      return accept(game, now, { type: 'joined', seat: 1, name: command.name });
    case 'place':
      return decidePlace(game, command, now);
    case 'fire':
    case 'power':
      return decideMove(game, secrets, command, now);
    case 'resign':
      if (game.mode === 'duel' && game.phase !== 'battle')
        return end(null, 'cancelled', { by: command.seat });
      return end(other(command.seat), 'resigned');
    case 'claim': {
      const { seat, claimAt } = command;
      if (game.mode !== 'duel' || owes(game, seat) || !owes(game, other(seat))) return refuse('wrong-phase');
      return claimAt !== null && now >= claimAt ? end(seat, 'timeout') : refuse('too-early');
    }
    case 'rematch':
      return decideRematch(game, command, now);
    case 'abandon':
      return end(null, 'abandoned');
  }
}
