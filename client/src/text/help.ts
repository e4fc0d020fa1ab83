import { topic } from './language.svelte.ts';

/** The words of the help, which are downloaded with its page. */
export const helpText = topic({ en: () => import('./en/help.ts'), fr: () => import('./fr/help.ts') });
