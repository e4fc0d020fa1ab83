import { topic } from './language.svelte.ts';

/** The words of the reactions, which are downloaded with their button. */
export const reactionsText = topic({
  en: () => import('./en/reactions.ts'),
  fr: () => import('./fr/reactions.ts'),
});
