import { PRESETS, type Entrant, type Tournament } from '@plouf/shared';

export const CODE = 'T4W8RN';

export function entrant(id: number, fields: Partial<Entrant> = {}): Entrant {
  return {
    id,
    name: `P${id}`,
    online: true,
    rank: 1,
    score: 0,
    played: 0,
    resigned: 0,
    room: null,
    ...fields,
  };
}

/** A running race of two boards, with entrant 1 in it. */
export function tournamentOf(fields: Partial<Tournament> = {}): Tournament {
  return {
    code: CODE,
    format: 'race',
    title: '',
    rules: PRESETS.express,
    minutes: 20,
    names: 'chosen',
    typed: false,
    phase: 'running',
    endsAt: 1_200_000,
    now: 0,
    entrants: [entrant(1)],
    boards: 2,
    ...fields,
  };
}
