import { GROUP_LIMITS, GROUP_RECORD_FORMAT as format, refuse, type Result } from '@plouf/shared';
import { Router } from 'express';
import { belongsTo, hosts, type GroupCopy } from '../groups/group-host.ts';
import { readClosedRounds } from '../store/reads/groups.ts';
import { aboutCode, type ApiServices, type Asked } from './api.ts';
import { sendSheet } from './spreadsheet.ts';

type Answer = (
  group: GroupCopy,
  asked: Asked,
) => Promise<Result<{ body?: object }>> | Result<{ body?: object }>;

/** The routes under `/api/groups`. */
export function groupApi(services: ApiServices): Router {
  const { groups } = services.site;
  const { store } = services.site.services;
  const about = (answer: Answer) =>
    aboutCode(services, 'group-not-found', async (asked) => {
      const found = await groups.enterLatest(asked.code, (group) => ({ ok: true, group }) as const);
      return found.ok ? answer(found.group, asked) : found;
    });

  const record: Answer = (group, { player }) => ({
    ok: true,
    body: { format, group: groups.view(group, belongsTo(group, player)) },
  });

  const progress: Answer = async (group, { code, player }) =>
    belongsTo(group, player)
      ? {
          ok: true,
          body: { format, rounds: await store.read(readClosedRounds, code, GROUP_LIMITS.plottedRounds) },
        }
      : refuse('not-entered');

  const results: Answer = async (group, asked) => {
    if (!hosts(group, asked.player)) return refuse('not-host');
    const rounds = await store.read(readClosedRounds, group.code, GROUP_LIMITS.rounds);
    const points = rounds.map(
      ({ results }) => new Map(results.map((result) => [result.member, result.points])),
    );
    return sendSheet(asked, ({ groupColumns, skill, round }) => [
      [...groupColumns, skill, ...rounds.map(({ title }, index) => title || `${round} ${index + 1}`)],
      ...groups
        .view(group, true)
        .members.map((member) => [
          ...[member.rank, member.name, member.points, member.rounds, member.skill],
          ...points.map((byMember) => byMember.get(member.id) ?? null),
        ]),
    ]);
  };

  return Router()
    .get('/:code', about(record))
    .get('/:code/progress', about(progress))
    .get('/:code/results.csv', about(results));
}
