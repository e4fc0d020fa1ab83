import { privateLink as en } from './en/private-link.ts';
import { privateLink as fr } from './fr/private-link.ts';
import { inLanguage } from './language.svelte.ts';

/** The words about the private link, which are downloaded with the screens that show or follow one. */
export const privateLinkText = inLanguage({ en, fr });
