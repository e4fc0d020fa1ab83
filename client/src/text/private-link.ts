import { topic } from './language.svelte.ts';

/** The words about the private link, which are downloaded with the screens that show or follow one. */
export const privateLinkText = topic({
  en: () => import('./en/private-link.ts'),
  fr: () => import('./fr/private-link.ts'),
});
