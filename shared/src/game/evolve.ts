import type { GameEvent, MoveEvent } from './events.ts';
import { EMPTY_GAME, type Attack, type Game } from './game.ts';
import { moveScore } from './shots.ts';
import { withSeat, type Seat } from './types.ts';

function attackAfter({ shots, scans, spent, score }: Attack, event: MoveEvent): Attack {
  const isScan = event.type === 'scanned';
  const power = isScan ? 'radar' : event.power;
  const cells = isScan ? [] : event.shots;
  return {
    shots: isScan ? shots : shots.concat(cells),
    scans: isScan ? [...scans, { cell: event.cell, count: event.count }] : scans,
    spent: power ? [...spent, power] : spent,
    score: score + moveScore(power ? { power } : { cells }),
  };
}

function turnedUpAfter({ phase, turnedUp }: Game, seat: Seat): Game['turnedUp'] {
  return phase === 'waiting' || turnedUp[seat] ? turnedUp : withSeat(turnedUp, seat, true);
}

function changes(game: Game, event: GameEvent): Partial<Game> {
  switch (event.type) {
    case 'created': {
      const {
        mode,
        rules,
        preset = null,
        quick = false,
        tournament = null,
        previous = null,
        first = null,
      } = event;
      return { mode, rules, preset, quick, tournament, previous, first };
    }
    case 'joined': {
      const { name, level, bot, memory } = event;
      const player = { name, ...(level && { level }), ...(bot && { bot }), ...(memory && { memory }) };
      const players = withSeat(game.players, event.seat, player);
      return { players, phase: players.includes(null) ? 'waiting' : 'placing', owedSince: event.at };
    }
    case 'placed':
      return {
        commitments: withSeat(game.commitments, event.seat, event.commitment),
        turnedUp: turnedUpAfter(game, event.seat),
      };
    case 'started':
      return { phase: 'battle', started: true, first: event.turn, turn: event.turn, owedSince: event.at };
    case 'fired':
    case 'scanned': {
      const attacks = withSeat(game.attacks, event.seat, attackAfter(game.attacks[event.seat], event));
      const turnedUp = turnedUpAfter(game, event.seat);
      return { attacks, turnedUp, turn: event.turn, move: game.move + 1, owedSince: event.at };
    }
    case 'ended':
      return { phase: 'ended', turn: null, ending: event };
    case 'rematch':
      return { offers: withSeat(game.offers, event.seat, true), rematch: event.room ?? game.rematch };
    default:
      // An event from a later version still takes its place in the log.
      return {};
  }
}

export function evolve(game: Game, event: GameEvent): Game {
  return Object.assign({ ...game, events: game.events.concat([event]) }, changes(game, event));
}

export const replay = (events: readonly GameEvent[], from: Game = EMPTY_GAME): Game =>
  events.reduce(evolve, from);
