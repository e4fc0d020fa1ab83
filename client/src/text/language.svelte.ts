import type { Language } from '@plouf/shared';
import type { Text } from './en/en.ts';

/** A visitor downloads only the language that they read. */
const LOADERS = { en: () => import('./en/en.ts'), fr: () => import('./fr/fr.ts') };

let current = $state.raw<{ language: Language; text: Text }>();

function loaded(): NonNullable<typeof current> {
  if (!current) throw new Error('The page is drawn before its language is loaded');
  return current;
}

/** Every word of the pages, in the language of the moment. */
export const t = (): Text => loaded().text;
export const language = (): Language => loaded().language;

/** Reads a set of words that is downloaded with the screen that needs it. */
export function inLanguage<Words>(sets: Record<Language, Words>): () => Words {
  return () => sets[language()];
}

export async function loadLanguage(wanted: Language): Promise<void> {
  const { text } = await LOADERS[wanted]();
  if (text !== current?.text) current = { language: wanted, text };
}
