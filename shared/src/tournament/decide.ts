import { MAX_NAME_LENGTH } from '../game/name.ts';
import { refuse, type Result } from '../game/refusal.ts';
import type { GameResult, TournamentEvent, TournamentEventBody } from './events.ts';
import { TOURNAMENT_LIMITS, type TournamentSetup } from './setup.ts';
import {
  currentMatch,
  entryById,
  entryOf,
  isHost,
  isRace,
  listedEntries,
  phaseOf,
  type TournamentState,
} from './state.ts';

/** How long after midnight the daily board can still be finished. */
export const DAILY_GRACE_MS = 3_600_000;

export type Newcomer = { player: string; name: string; bot?: boolean };

export type TournamentCommand =
  | ({ type: 'join' } & Newcomer)
  | { type: 'start' | 'end'; player: string }
  | { type: 'remove'; player: string; entrant: number }
  /** `room` is the code that a new board's room takes. */
  | { type: 'next'; player: string; room: string };

/** A command that changes nothing, as a repeat does, gives no events. */
export type TournamentDecision = Result<{ events: TournamentEvent[] }>;

const dated = (at: number, ...bodies: TournamentEventBody[]): TournamentEvent[] =>
  bodies.map((body) => ({ at, ...body }));
const accept = (at: number, ...bodies: TournamentEventBody[]): TournamentDecision => ({
  ok: true,
  events: dated(at, ...bodies),
});

const entering = ({ player, name, bot }: Newcomer): TournamentEventBody => ({
  type: 'entered',
  player,
  name,
  ...(bot && { bot }),
});

function starting({ daily, minutes }: TournamentSetup, now: number): TournamentEventBody {
  return { type: 'started', endsAt: daily ? daily.nextAt + DAILY_GRACE_MS : now + minutes * 60_000 };
}

/** A tournament's first events. One with no host to start it starts at once. */
export function openTournament(setup: TournamentSetup, now: number): TournamentEvent[] {
  return dated(now, { type: 'created', setup }, ...(setup.host === null ? [starting(setup, now)] : []));
}

/** A race that is under way, with the game in `room` counted as its host's one board. */
export function openChallenge(
  setup: TournamentSetup,
  host: Newcomer,
  room: string,
  result: GameResult,
  now: number,
): TournamentEvent[] {
  return dated(
    now,
    { type: 'created', setup: { ...setup, challenge: true } },
    entering(host),
    starting(setup, now),
    { type: 'dealt', room, entrants: [1], board: 0 },
    { type: 'finished', room, result },
  );
}

export function isNameTaken(state: TournamentState, name: string): boolean {
  const folded = (text: string): string => text.normalize().toLowerCase();
  return listedEntries(state).some((entry) => folded(entry.name) === folded(name));
}

/** The name itself if it is free, or else with the lowest number that is. */
export function freeName(state: TournamentState, wanted: string): string {
  let name = wanted;
  for (let number = 2; isNameTaken(state, name); number++) {
    const suffix = ` ${number}`;
    name =
      Array.from(wanted)
        .slice(0, MAX_NAME_LENGTH - suffix.length)
        .join('')
        .trimEnd() + suffix;
  }
  return name;
}

function decideJoin(state: TournamentState, newcomer: Newcomer, now: number): TournamentDecision {
  if (state.barred.includes(newcomer.player)) return refuse('removed');
  if (entryOf(state, newcomer.player)) return accept(now);
  if (phaseOf(state, now) === 'closed' || now >= (state.setup.daily?.nextAt ?? Infinity))
    return refuse('wrong-phase');
  if (listedEntries(state).length >= TOURNAMENT_LIMITS.entrants) return refuse('tournament-full');
  return accept(now, entering({ ...newcomer, name: freeName(state, newcomer.name) }));
}

/** In duels this stores nothing: waiting is presence, and a pairing comes from `pairUp`. */
function decideNext(state: TournamentState, player: string, room: string, now: number): TournamentDecision {
  const entry = entryOf(state, player);
  if (!entry) return refuse(state.barred.includes(player) ? 'removed' : 'not-entered');
  if (phaseOf(state, now) !== 'running') return refuse('wrong-phase');
  if (!isRace(state) || currentMatch(entry)) return accept(now);
  const board = entry.matches.length;
  if (board >= state.setup.commitments.length) return refuse('wrong-phase');
  return accept(now, { type: 'dealt', room, entrants: [entry.id], board });
}

/** The one judge of a tournament: the events that a command gives, or why it is refused. */
export function decide(state: TournamentState, command: TournamentCommand, now: number): TournamentDecision {
  if (command.type === 'join') return decideJoin(state, command, now);
  if (command.type === 'next') return decideNext(state, command.player, command.room, now);
  if (!isHost(state, command.player)) return refuse('not-host');
  const isClosed = phaseOf(state, now) === 'closed';
  switch (command.type) {
    case 'start':
      if (state.started) return accept(now);
      return isClosed ? refuse('wrong-phase') : accept(now, starting(state.setup, now));
    case 'end':
      return isClosed ? accept(now) : accept(now, { type: 'ended' });
    case 'remove': {
      const entry = entryById(state, command.entrant);
      if (!entry) return refuse('not-entered');
      return entry.removed ? accept(now) : accept(now, { type: 'removed', entrant: entry.id });
    }
  }
}
