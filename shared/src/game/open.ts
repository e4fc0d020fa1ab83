import { accept, type Accepted } from './command.ts';
import { commitmentOf } from './commitment.ts';
import type { EventBody, Previous } from './events.ts';
import { normalizeFleet } from './fleet.ts';
import { COMPUTER_SEAT, EMPTY_GAME, seriesWins, type Game } from './game.ts';
import { other, type Level, type Mode, type Revealed, type Rules, type Seat } from './types.ts';

export const DEFAULT_LEVEL: Level = 'normal';
const COMPUTER_NAMES: Record<Level, string> = { easy: 'Deckhand', normal: 'Captain', expert: 'Admiral' };

export type Opening = {
  mode: Mode;
  rules: Rules;
  preset?: string;
  host: string;
  /** The second player of a duel, when they are seated from the start. */
  guest?: string;
  level?: Level;
  previous?: Previous;
  first?: Seat;
};

/** A room's first events. `hidden` is the computer's fleet, which every mode but a duel needs. */
export function openGame(opening: Opening, hidden: Revealed | null, now: number): Accepted {
  const { mode, rules, preset, previous, first, host, guest, level = DEFAULT_LEVEL } = opening;
  const bodies: EventBody[] = [
    {
      type: 'created',
      mode,
      rules,
      ...(preset !== undefined && { preset }),
      ...(previous && { previous }),
      ...(first !== undefined && { first }),
    },
    { type: 'joined', seat: 0, name: host },
  ];
  if (mode === 'duel') {
    if (guest !== undefined) bodies.push({ type: 'joined', seat: 1, name: guest });
    return { events: accept(EMPTY_GAME, now, ...bodies).events };
  }
  if (!hidden) throw new Error(`A ${mode} game needs the computer's fleet`);
  const seat = COMPUTER_SEAT;
  const computer = mode === 'solo' ? { name: 'Computer' } : { name: COMPUTER_NAMES[level], level };
  bodies.push(
    { type: 'joined', seat, ...computer },
    { type: 'placed', seat, commitment: commitmentOf(hidden) },
  );
  if (mode === 'solo') bodies.push({ type: 'started', turn: 0 });
  const secret = { seat, ships: normalizeFleet(hidden.ships), salt: hidden.salt } as const;
  return { events: accept(EMPTY_GAME, now, ...bodies).events, secret };
}

/** How the rematch of `game`, which was played in `room`, opens. */
export function rematchOpening(game: Game, room: string): Opening {
  const [host, guest] = game.players;
  if (!host || !guest) throw new Error('A rematch needs two players');
  return {
    mode: game.mode,
    rules: game.rules,
    preset: game.preset ?? undefined,
    host: host.name,
    guest: guest.name,
    level: guest.level,
    previous: { room, wins: seriesWins(game) },
    first: game.mode === 'solo' || game.first === null ? undefined : other(game.first),
  };
}
