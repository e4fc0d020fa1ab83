import type { Member } from '../protocol/groups.ts';

/** An entrant of a closed round: their rank in it, and whether they made a move by the close. */
export type Finisher = { rank: number; moved: boolean };

/** Those who made a move, each with one point, and one more for each of them with a worse score. */
export function awardPoints<Each extends Finisher>(entrants: readonly Each[]): (Each & { points: number })[] {
  const played = entrants.filter(({ moved }) => moved);
  return played.map((entrant) => ({
    ...entrant,
    points: 1 + played.filter(({ rank }) => rank > entrant.rank).length,
  }));
}

/** The rounded mean of the skills that are known. */
export function meanSkill(skills: readonly (number | null)[]): number | null {
  const known = skills.filter((skill) => skill !== null);
  return known.length === 0 ? null : Math.round(known.reduce((sum, skill) => sum + skill) / known.length);
}

/** Best first. Equal points share a rank, and keep the order of the list. */
export function rankMembers<Each extends Pick<Member, 'id' | 'points'>>(
  members: readonly Each[],
): (Each & { rank: number })[] {
  const sorted = [...members].sort((a, b) => b.points - a.points || a.id - b.id);
  return sorted.map((member) => ({
    ...member,
    rank: 1 + sorted.findIndex(({ points }) => points === member.points),
  }));
}
