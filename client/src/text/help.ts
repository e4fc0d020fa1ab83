import { help as en } from './en/help.ts';
import { help as fr } from './fr/help.ts';
import { inLanguage } from './language.svelte.ts';

/** The words of the help, which are downloaded with its page. */
export const helpText = inLanguage({ en, fr });
