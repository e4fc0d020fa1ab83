// The one place where the page's long-lived state is built. Components import it; other state never does.
import { Router } from './browser/router.svelte.ts';
import { Sound } from './browser/sound.ts';
import { Commentary } from './room/commentary.ts';
import type { Services } from './services.ts';
import { Choice } from './session/choice.svelte.ts';
import { Connection } from './session/connection.svelte.ts';
import { Identity } from './session/identity.svelte.ts';
import { Notices } from './session/notices.svelte.ts';
import { Preferences } from './session/preferences.svelte.ts';
import { SiteAddress } from './session/site.svelte.ts';

export const router = new Router();
export const connection = new Connection();
export const identity = new Identity();
export const notices = new Notices();
export const preferences = new Preferences();
export const choice = new Choice();
export const site = new SiteAddress();
export const sound = new Sound(() => preferences.sound);

const commentary = new Commentary(notices, sound);
export const services: Services = { connection, identity, router, notices, commentary };
