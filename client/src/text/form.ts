import { form as en } from './en/form.ts';
import { form as fr } from './fr/form.ts';
import { inLanguage } from './language.svelte.ts';

/** The words of the form for one's own rules and of the link to them, which are downloaded with those. */
export const formText = inLanguage({ en, fr });
