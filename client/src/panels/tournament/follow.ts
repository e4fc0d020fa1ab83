import { pagePath, type Tournament } from '@plouf/shared';
import { untrack } from 'svelte';
import { router, services } from '../../state/app.ts';
import { lifetime } from '../../state/browser/lifetime.ts';
import { Following } from '../../state/session/following.ts';
import { FollowedTournament } from '../../state/tournament/followed.svelte.ts';

const following = new Following(
  services.clock,
  (code: string | null) => new FollowedTournament(services, code),
  () => ['room', 'tournament'].includes(router.route.page),
);

/** Follows a tournament or a date's daily board, with null today's, while the component being set up is on the page. */
export function follow(code: () => string | null, { brief = false } = {}): FollowedTournament {
  return untrack(() => {
    const followed = following.hold(code(), lifetime());
    followed.setBrief(brief);
    return followed;
  });
}

/** A tournament's own link takes a player to their unfinished game. This one stays on the ranking, or on that very day. */
export const rankingPath = ({ code, day }: Tournament): string =>
  day ? `${pagePath('daily')}?day=${day}` : `${pagePath('tournament', code)}?ranking`;
