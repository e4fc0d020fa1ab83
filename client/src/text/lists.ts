import { lists as en } from './en/lists.ts';
import { lists as fr } from './fr/lists.ts';
import { inLanguage } from './language.svelte.ts';

/** The words of My games and Live games, which are downloaded with their lists. */
export const listsText = inLanguage({ en, fr });
