import type { GameState } from '@plouf/shared';
import { resultOf, type TournamentEvent } from '@plouf/shared/tournament';
import type { DayRow } from '../store/reads/days.ts';
import { selectMemberships } from '../store/reads/groups.ts';
import type { Store } from '../store/store.ts';
import { revise, update, type Write } from '../store/writes/steps.ts';
import type { Contest } from './contests.ts';

/** One command in a room of a contest. `player` holds seat 0, and `report` is what a tournament would hear of it. */
export type Play = {
  room: string;
  player: string | null;
  before: GameState;
  after: GameState;
  report: TournamentEvent[];
};

/** A daily board goes to the places that its player holds at their first shot, and a place keeps the day's first. */
async function onDay(
  store: Store,
  { code, day, closed }: DayRow,
  { room, player, before, after }: Play,
): Promise<Write> {
  const result = resultOf(after);
  const shots = !closed && result?.reason === 'sunk' ? result.shots[0] : null;
  const write: Write =
    result && player !== null ? [update('day_entries', { player, day, room }, { finished: 1, shots })] : [];
  if (before.move === 0 && after.move > 0 && player !== null) {
    for (const { key, daily_day } of await store.read((db) => selectMemberships(db, player).execute()))
      if ((daily_day ?? '') < day)
        write.push(
          update('places', { key, daily_day }, { daily_day: day, daily_room: room, daily_shots: shots }),
        );
  }
  if (shots === null) return write;
  const places = await store.read((db) =>
    db.selectFrom('places').select('owner').where('daily_room', '=', room).execute(),
  );
  return [
    revise('days', { code }),
    ...places.map(({ owner }) => revise('groups', { code: owner })),
    ...write,
    update('places', { daily_room: room }, { daily_shots: shots }),
  ];
}

/** What follows from a command for its room's tournament or day, to store with it. */
export async function consequencesOf(store: Store, { tournament, day }: Contest, play: Play): Promise<Write> {
  if (day) return onDay(store, day, play);
  return tournament ? [{ type: 'log', code: tournament.code, events: play.report }] : [];
}
