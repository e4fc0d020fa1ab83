import { refuse, TOURNAMENT_RECORD_FORMAT, type Result } from '@plouf/shared';
import { boardScores, isRace, nameOf, rankingOf } from '@plouf/shared/tournament';
import { Router } from 'express';
import type { DayCopy } from '../days/day-host.ts';
import type { TournamentCopy } from '../tournaments/copy.ts';
import { viewpointOf } from '../tournaments/views.ts';
import { aboutCode, type ApiServices, type Asked } from './api.ts';
import { sendSheet } from './spreadsheet.ts';

type Answer<Copy> = (
  copy: Copy,
  asked: Asked,
) => Promise<Result<{ body?: object }>> | Result<{ body?: object }>;

const results: Answer<TournamentCopy> = (copy, asked) => {
  const { state, skills } = copy;
  if (viewpointOf(copy, asked.player) === 'stranger')
    return refuse('not-entered', 'These results are for its host and entrants.');
  const hasSkill = isRace(state) && !state.setup.challenge;
  return sendSheet(asked, ({ columns, board, skill }) => [
    [
      ...columns,
      ...Array.from({ length: state.setup.boards }, (_, index) => `${board} ${index + 1}`),
      ...(hasSkill ? [skill] : []),
    ],
    ...rankingOf(state).map(({ entry, rank, score, played, resigned }) => [
      ...[rank, nameOf(state, entry), score, played, resigned],
      ...boardScores(state, entry),
      ...(hasSkill ? [skills?.get(entry.id) ?? null] : []),
    ]),
  ]);
};

/** The routes under `/api/tournaments`, where a day looks like a race with no entrants. */
export function tournamentApi(services: ApiServices): Router {
  const { tournaments, days, records } = services.site;
  const about = (ofTournament: Answer<TournamentCopy>, ofDay: Answer<DayCopy>) =>
    aboutCode(services, 'tournament-not-found', async (asked) => {
      // The answer is worked out after the tournament's turn, so that its commands do not wait.
      const found = await tournaments.enterLatest(asked.code, (copy) => ({ ok: true, copy }) as const);
      return found.ok
        ? ofTournament(found.copy, asked)
        : days.enterLatest(asked.code, (day) => ofDay(day, asked));
    });
  const record = about(
    async (copy, { player }) => ({ ok: true, body: await records.recordOf(copy, player) }),
    (day) => ({
      ok: true,
      body: { format: TOURNAMENT_RECORD_FORMAT, tournament: days.view(day), games: [] },
    }),
  );
  const boards = about(
    async (copy, { player }) => {
      const summed = await records.boardsOf(copy, player);
      return summed.ok ? { ok: true, body: { boards: summed.boards } } : summed;
    },
    ({ row }) => (row.closed ? { ok: true, body: { boards: [] } } : refuse('sealed')),
  );
  return Router()
    .get('/:code', record)
    .get('/:code/boards', boards)
    .get(
      '/:code/results.csv',
      about(results, (_, asked) => sendSheet(asked, ({ columns, board }) => [[...columns, `${board} 1`]])),
    );
}
