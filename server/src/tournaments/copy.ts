import {
  closesAt,
  scheduleAfter,
  type TournamentEvent,
  type TournamentState,
} from '@plouf/shared/tournament';
import type { TournamentHeader } from '../contests/contests.ts';
import { flag } from '../store/schema.ts';
import { insert, revise, update, type Write } from '../store/writes/steps.ts';

/** This server's copy of a tournament, which only `TournamentHost` changes. */
export type TournamentCopy = {
  readonly code: string;
  row: TournamentHeader;
  state: TournamentState;
  /** By entrant, once they are worked out. */
  skills: ReadonlyMap<number, number | null> | null;
};

/** A command's events, with the rows that follow from them. It loses if another command came first; a result is none. */
export function eventSteps(
  {
    code,
    row,
    state,
  }: Pick<TournamentCopy, 'code' | 'state'> & { row: Pick<TournamentHeader, 'revision' | 'group_code'> },
  events: TournamentEvent[],
): Write {
  if (events.length === 0) return [];
  const schedule = events.reduce(scheduleAfter, state.schedule);
  const { minutes, startedAt, endsAt, closedAt } = schedule;
  const times = {
    minutes,
    started_at: startedAt,
    ends_at: endsAt,
    closes_at: closesAt(schedule),
    closed_at: closedAt,
  };
  const write: Write = [
    revise(
      'tournaments',
      { code, revision: row.revision },
      { ...times, owes_points: flag(row.group_code !== null) },
    ),
    { type: 'log', code, events },
  ];
  for (const event of events) {
    if (event.type === 'entered')
      write.push(insert('entrants', { code, entrant: state.entries.length + 1, place: event.place }));
    if (event.type === 'removed' || event.type === 'readmitted')
      write.push(
        update('entrants', { code, entrant: event.entrant }, { removed: flag(event.type === 'removed') }),
      );
  }
  if (row.group_code === null || schedule === state.schedule) return write;
  const group = { code: row.group_code };
  // Starting a group's first round closes its door.
  const closing =
    state.schedule.startedAt === null && startedAt !== null
      ? [update('groups', { ...group, begun: 0 }, { begun: 1, door_open: 0 })]
      : [];
  return [...write, revise('groups', group), ...closing];
}
