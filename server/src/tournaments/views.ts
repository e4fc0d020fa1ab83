import type { Entrant, Me, Tournament } from '@plouf/shared';
import {
  currentMatch,
  entryOf,
  isBarred,
  isHost,
  isRace,
  mayWait,
  nameOf,
  phaseOf,
  playerOf,
  rankingOf,
  type Entry,
} from '@plouf/shared/tournament';
import { standInName } from '../contests/contests.ts';
import { roleOf } from '../host/followers.ts';
import type { Services } from '../host/services.ts';
import type { TournamentCopy } from './copy.ts';

/** A stranger gets no name, title or room: outside a round's group, or outside any tournament once it has closed. */
export type Viewpoint = 'host' | 'insider' | 'stranger';

const BRIEF_LEADERS = 3;

/** A wait is for one duel: once that is dealt the role is another, whatever any server still counts. */
export const waitingRole = ({ id, matches }: Entry): string => `waits-${id}-${matches.length}`;

export function viewpointOf({ row, state }: TournamentCopy, player: string | null): Viewpoint {
  if (row.group_code === null && row.closed_at === null && (player === null || !isHost(state, player)))
    return 'insider';
  if (player === null) return 'stranger';
  if (isHost(state, player)) return 'host';
  const isIn =
    row.group_code === null
      ? entryOf(state, player)
      : [...state.roster.places.values()].some((place) => place.player === player);
  return isIn ? 'insider' : 'stranger';
}

function entrantsOf(
  { presence }: Services,
  { code, state, skills }: TournamentCopy,
  viewpoint: Viewpoint,
): Entrant[] {
  const seesBoards = viewpoint === 'host' && !state.setup.commitments;
  return rankingOf(state).map(({ entry, ...standing }) => {
    const [player, match] = [playerOf(state, entry), currentMatch(entry)];
    return {
      id: entry.id,
      name:
        viewpoint === 'stranger' ? standInName(code + entry.id, state.setup.language) : nameOf(state, entry),
      online: player !== null && presence.count(code, roleOf(player)) > 0,
      ...(entry.bot && { bot: entry.bot }),
      ...standing,
      room: isRace(state) || viewpoint === 'stranger' ? null : (match?.room ?? null),
      ...(isRace(state) &&
        match && { playing: { sunk: match.sunk, ...(seesBoards && { room: match.room }) } }),
      ...(skills && { skill: skills.get(entry.id) ?? null }),
    };
  });
}

/** All that a tournament tells of itself. A race's fleets have no place in it. */
export function fullView(services: Services, copy: TournamentCopy, viewpoint: Viewpoint): Tournament {
  const { code, row, state } = copy;
  const { format, rules, preset, names, typed, boards, commitments, challenge } = state.setup;
  const { minutes, endsAt } = state.schedule;
  const phase = phaseOf(state.schedule);
  return {
    ...{
      code,
      format,
      title: viewpoint === 'stranger' ? '' : row.title,
      rules,
      preset,
      minutes,
      names,
      typed,
      phase,
      endsAt,
    },
    now: services.now(),
    entrants: entrantsOf(services, copy, viewpoint),
    ...(isRace(state) && { boards, fleets: commitments ? 'same' : 'own', commitments }),
    ...(challenge && { challenge }),
    // Until the close, a newcomer needs the group's code to find its door.
    ...(row.group_code !== null &&
      (viewpoint !== 'stranger' || phase !== 'closed') && { group: row.group_code }),
  };
}

/** For a phone that is playing: the leaders, its own line, and how many there are. */
export const briefView = ({ entrants, ...tournament }: Tournament, own: number | undefined): Tournament => ({
  ...tournament,
  entrants: entrants.filter(({ id }, index) => index < BRIEF_LEADERS || id === own),
  entrantCount: entrants.length,
});

/** What is told to this player alone. */
export function ownView({ presence, now }: Services, { code, state }: TournamentCopy, player: string): Me {
  const [host, entry] = [isHost(state, player), entryOf(state, player)];
  const me: Me = { host, entrant: entry?.id ?? null, waiting: false };
  const removed = state.entries.filter(
    (each) => each.removed && !state.roster.places.get(each.place)?.removed,
  );
  if (host && removed.length > 0)
    me.removedEntrants = removed.map((each) => ({ id: each.id, name: nameOf(state, each) }));
  if (!entry) return isBarred(state, player) ? { ...me, removed: true } : me;
  const match = currentMatch(entry);
  return {
    ...me,
    waiting: mayWait(state, entry, now()) && presence.count(code, waitingRole(entry)) > 0,
    ...(match && { room: match.room }),
    ...(isRace(state) && { board: match?.board ?? entry.matches.length }),
  };
}
