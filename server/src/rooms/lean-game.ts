// A full collection takes as long as there are live objects, and holds up every shot meanwhile. So a cached game in
// battle keeps no object for each move: its events are in the store, and equal shots are one object for all games.
import { isMove, LIMITS, replay, type Command, type Game, type GameEvent, type Shot } from '@plouf/shared';

/** The engine lets an event of an unknown type hold its place in a log. */
const SHED = { seq: -1, at: 0, type: 'shed' } as unknown as GameEvent;

/** By length. */
const shedLogs: GameEvent[][] = [];
const sharedShots = { miss: new Map<number, Shot>(), hit: new Map<number, Shot>() };

function share(shot: Shot): Shot {
  if (shot.result === 'sunk' || shot.length !== undefined) return shot;
  const [shots, index] = [sharedShots[shot.result], shot.y * LIMITS.side + shot.x];
  if (!shots.has(index)) shots.set(index, { ...shot });
  return shots.get(index) ?? shot;
}

const withSharedShots = (event: GameEvent): GameEvent =>
  event.type === 'fired' ? { ...event, shots: event.shots.map(share) } : event;

/** `replay`, but after a move the log is only as long as the true one. */
export function replayLean(events: readonly GameEvent[], from: Game): Game {
  const game = replay(events.map(withSharedShots), from);
  const last = events.at(-1);
  if (!last || !isMove(last)) return game;
  const { length } = game.events;
  game.events = shedLogs[length] ??= Array.from({ length }, () => SHED);
  return game;
}

export const isLean = (game: Game): boolean => game.events[0] === SHED;

/** Whether a command may repeat one whose events a lean game no longer has. */
export const looksBack = (game: Game, command: Command): boolean =>
  command.type === 'place' || ('move' in command && command.move < game.move);
