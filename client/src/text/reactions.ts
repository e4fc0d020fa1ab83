import { reactions as en } from './en/reactions.ts';
import { reactions as fr } from './fr/reactions.ts';
import { inLanguage } from './language.svelte.ts';

/** The words of the reactions, which are downloaded with their button. */
export const reactionsText = inLanguage({ en, fr });
