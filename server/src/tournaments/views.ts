import type { Me, Tournament } from '@plouf/shared';
import {
  currentMatch,
  entryOf,
  isHost,
  isRace,
  phaseOf,
  rankingOf,
  sunkIn,
  type Entry,
} from '@plouf/shared/tournament';
import type { TournamentCopy } from './tournament-cache.ts';

/** All that a tournament tells its followers. A race's rooms and fleets have no place in it. */
export function publicView(
  { code, state, spread }: TournamentCopy,
  isOnline: (entry: Entry) => boolean,
  now: number,
): Tournament {
  const { format, title, rules, preset, minutes, names, typed, commitments, challenge, daily } = state.setup;
  const entrants = (daily ? [] : rankingOf(state)).map(({ entry, ...standing }) => ({
    id: entry.id,
    name: entry.name,
    online: isOnline(entry),
    ...(entry.bot && { bot: entry.bot }),
    ...standing,
    room: isRace(state) ? null : (currentMatch(entry)?.room ?? null),
  }));
  return {
    code,
    format,
    title,
    rules,
    ...(preset !== undefined && { preset }),
    minutes,
    names,
    typed,
    phase: phaseOf(state, now),
    endsAt: state.endsAt,
    now,
    entrants,
    ...(isRace(state) && { boards: commitments.length, commitments }),
    ...(challenge && { challenge }),
    ...(daily && { ...daily, spread }),
  };
}

/** What is told to this player alone. */
export function ownView({ state }: TournamentCopy, player: string, isWaiting: (entry: Entry) => boolean): Me {
  const host = isHost(state, player);
  const entry = entryOf(state, player);
  if (!entry)
    return { host, entrant: null, waiting: false, ...(state.barred.includes(player) && { removed: true }) };
  const playing = currentMatch(entry);
  const match = state.setup.daily ? entry.matches[0] : playing;
  const shots = match ? sunkIn(match) : null;
  return {
    host,
    entrant: entry.id,
    waiting: isWaiting(entry),
    ...(match && { room: match.room }),
    ...(isRace(state) && { board: playing?.board ?? entry.matches.length }),
    ...(shots !== null && { shots }),
  };
}
