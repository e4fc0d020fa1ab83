import { pagePath, type Tournament } from '@plouf/shared';
import { untrack } from 'svelte';
import { router, services } from '../../state/app.ts';
import { lifetime } from '../../state/browser/lifetime.ts';
import { Following } from '../../state/tournament/following.ts';
import type { FollowedTournament } from '../../state/tournament/followed.svelte.ts';

const following = new Following(services, () => ['room', 'tournament'].includes(router.route.page));

/** Follows a tournament, or with null the daily board, while the component being set up is on the page. */
export const follow = (code: () => string | null): FollowedTournament =>
  untrack(() => following.hold(code(), lifetime()));

/** A tournament's own link takes a player to their unfinished game. This one stays on the ranking. */
export const rankingPath = ({ code, day }: Tournament): string =>
  day ? pagePath('daily') : `${pagePath('tournament', code)}?ranking`;
