import type { Router } from './browser/router.svelte.ts';
import type { Commentary } from './room/commentary.ts';
import type { Connection } from './session/connection.svelte.ts';
import type { Identity } from './session/identity.svelte.ts';
import type { Notices } from './session/notices.svelte.ts';

/** What a screen's state talks to. `app.ts` has the real ones, and a test gives its own. */
export type Services = {
  connection: Connection;
  identity: Identity;
  router: Router;
  notices: Notices;
  commentary: Commentary;
};
