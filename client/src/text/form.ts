import { topic } from './language.svelte.ts';

/** The words of the form for one's own rules and of the link to them, which are downloaded with those. */
export const formText = topic({ en: () => import('./en/form.ts'), fr: () => import('./fr/form.ts') });
