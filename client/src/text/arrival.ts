import { arrival as en } from './en/arrival.ts';
import { arrival as fr } from './fr/arrival.ts';
import { inLanguage } from './language.svelte.ts';

/** What a visitor reads on coming to a room that is open, full, missing or was never played. */
export const arrivalText = inLanguage({ en, fr });
