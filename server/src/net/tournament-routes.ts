import { setTimeout as delay } from 'node:timers/promises';
import { pickLanguage, refuse, type PageName } from '@plouf/shared';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import type { Store } from '../store/store.ts';
import type { TournamentRecords } from '../tournaments/records.ts';
import { formatResults } from '../tournaments/results-csv.ts';
import type { TournamentCopy } from '../tournaments/tournament-cache.ts';
import { addressOf } from './address.ts';
import { guardCode, sendRefusal, type ApiServices } from './api.ts';
import { readCode } from './commands.ts';

type Answer = (copy: TournamentCopy, response: Response, request: Request) => unknown;

/** The routes under `/api/tournaments`. */
export function tournamentApi(services: ApiServices, records: TournamentRecords): Router {
  const about = (answer: Answer): RequestHandler<{ code: string }>[] => [
    guardCode(services),
    async (request, response) => {
      const code = readCode(request.params.code);
      const found = code === null ? refuse('tournament-not-found') : await records.read(code);
      if (found.ok) await answer(found.copy, response.set('Cache-Control', 'no-cache'), request);
      else sendRefusal(response, 404, found);
    },
  ];

  const record: Answer = async (copy, response) => response.json(await records.recordOf(copy));
  const boards: Answer = async (copy, response) => {
    const summed = await records.boardsOf(copy);
    if (summed.ok) response.json({ boards: summed.boards });
    else sendRefusal(response, 403, summed);
  };
  const results: Answer = ({ code, state }, response, { query: { lang } }) => {
    const language = pickLanguage(typeof lang === 'string' ? [lang] : []);
    response.attachment(`plouf-${code}.csv`).send(formatResults(state, language));
  };
  return Router()
    .get('/:code', about(record))
    .get('/:code/boards', about(boards))
    .get('/:code/results.csv', about(results));
}

/** The tournament that a page's address leads to, with a title for the link's preview. */
export type FindTournament = (
  request: Request,
  route: { page: PageName; code: string },
) => Promise<{ code: string; title: string } | null>;

/** A page does not wait longer for a database that has hung. */
const PATIENCE_MS = 1_000;
const DAILY_TITLE = 'Grille du jour · Daily board';
const UNTITLED = { race: 'Course · Race', duels: 'Tournoi · Tournament', challenge: 'Défi · Challenge' };

/** It tells a right code from a wrong one, so it counts as a try. Past a limit or in an outage, the page is the usual one. */
export function tournamentFinder({ settings, limits, codes }: ApiServices, store: Store): FindTournament {
  const find: FindTournament = async (request, route) => {
    if (route.page === 'daily') return { code: '', title: DAILY_TITLE };
    const code = readCode(route.code);
    if (code === null || !store.health.isUp) return null;
    const spender = { address: addressOf(request, settings.trustedProxies) };
    if ((await limits?.requests.spend(spender)) ?? (await codes?.try(spender, code))) return null;
    const found = await store.tournaments.find({ code });
    if (!found) return null;
    const untitled =
      found.day === null ? UNTITLED[found.challenge ? 'challenge' : found.format] : DAILY_TITLE;
    return { code, title: found.title || untitled };
  };
  return (request, route) =>
    Promise.race([find(request, route).catch(() => null), delay(PATIENCE_MS, null, { ref: false })]);
}
