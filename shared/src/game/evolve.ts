import type { GameEvent, MoveEvent } from './events.ts';
import { EMPTY_GAME, type Attack, type Game } from './game.ts';
import { withSeat } from './types.ts';

function attackAfter({ shots, scans, spent, score }: Attack, event: MoveEvent): Attack {
  if (event.type === 'scanned') {
    const scan = { cell: event.cell, count: event.count };
    return { shots, scans: [...scans, scan], spent: [...spent, 'radar'], score: score + 1 };
  }
  return {
    shots: shots.concat(event.shots),
    scans,
    spent: event.power ? [...spent, event.power] : spent,
    score: score + (event.power ? 1 : event.shots.length),
  };
}

function changes(game: Game, event: GameEvent): Partial<Game> {
  switch (event.type) {
    case 'created': {
      const { mode, rules, preset = null, previous = null, first = null } = event;
      return { mode, rules, preset, previous, first };
    }
    case 'joined': {
      const { name, level } = event;
      const players = withSeat(game.players, event.seat, level ? { name, level } : { name });
      return { players, phase: players.includes(null) ? 'waiting' : 'placing', owedSince: event.at };
    }
    case 'placed':
      return { commitments: withSeat(game.commitments, event.seat, event.commitment) };
    case 'started':
      return { phase: 'battle', first: event.turn, turn: event.turn, owedSince: event.at };
    case 'fired':
    case 'scanned': {
      const attacks = withSeat(game.attacks, event.seat, attackAfter(game.attacks[event.seat], event));
      return { attacks, turn: event.turn, move: game.move + 1, owedSince: event.at };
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
