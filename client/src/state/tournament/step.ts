import type { Entrant, Me, Tournament } from '@plouf/shared';

/** The one thing for a visitor to do, or the reason why there is none. */
export type Step = 'removed' | 'closed' | 'join' | 'wait' | 'resume' | 'seeking' | 'next' | 'done';

export const entryOf = ({ entrants }: Tournament, me: Me): Entrant | null =>
  entrants.find(({ id }) => id === me.entrant) ?? null;

/** Pushes keep a duel's room up to date. A race's is secret, and comes only with an acknowledgement. */
export const ownRoom = (tournament: Tournament, me: Me): string | null =>
  (tournament.format === 'duels' ? entryOf(tournament, me)?.room : me.room) ?? null;

export function stepOf(tournament: Tournament, me: Me, seeking: boolean): Step {
  const entry = entryOf(tournament, me);
  // The daily lists nobody. Anywhere else, an entrant who is off the list has been taken off it.
  if (me.removed || (me.entrant !== null && !entry && !tournament.day)) return 'removed';
  if (tournament.phase === 'closed') return 'closed';
  if (me.entrant === null) return 'join';
  if (tournament.phase === 'open') return 'wait';
  if (ownRoom(tournament, me)) return 'resume';
  if (tournament.format === 'duels') return seeking ? 'seeking' : 'next';
  return entry && entry.played >= (tournament.boards ?? 0) ? 'done' : 'next';
}

/** Whether an entrant has anything to show: a win, or a board that they did not give up. */
export const hasScored = ({ format }: Pick<Tournament, 'format'>, entrant: Entrant): boolean =>
  format === 'duels' ? entrant.score > 0 : entrant.played > entrant.resigned;

/** The podium's steps, best first. Equal scores share one, and nobody stands there for having done nothing. */
export function podiumOf(tournament: Tournament): { rank: number; score: number; entrants: Entrant[] }[] {
  return [1, 2, 3].flatMap((rank) => {
    const entrants = tournament.entrants.filter((each) => each.rank === rank && hasScored(tournament, each));
    return entrants[0] ? [{ rank, score: entrants[0].score, entrants }] : [];
  });
}
