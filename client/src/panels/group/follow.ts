import { untrack } from 'svelte';
import { router, services } from '../../state/app.ts';
import { lifetime } from '../../state/browser/lifetime.ts';
import { tabStorage } from '../../state/browser/storage.ts';
import { FollowedGroup } from '../../state/group/followed.svelte.ts';
import { Sitting } from '../../state/group/sitting.svelte.ts';
import { Following } from '../../state/session/following.ts';

export const sittingIn = (code: string): Sitting => new Sitting(code, services.storage, tabStorage, Date.now);

const following = new Following(
  services.clock,
  (code: string) => new FollowedGroup(services, code, sittingIn(code)),
  () => ['room', 'tournament', 'group'].includes(router.route.page),
);

/** Follows a group while the component being set up is on the page. */
export const followGroup = (code: () => string): FollowedGroup =>
  untrack(() => following.hold(code(), lifetime()));

/** For when another place is taken: what was known of the group was its last holder's. */
export const dropGroup = (): void => following.drop();
