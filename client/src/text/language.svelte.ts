import { LANGUAGES, pickLanguage, type Language } from '@plouf/shared';
import { loadOneOf, save } from '../state/storage.ts';
import type { Text } from './en.ts';

/** A visitor downloads only the language that they read. */
const LOADERS = { en: () => import('./en.ts'), fr: () => import('./fr.ts') };

let current = $state.raw<{ language: Language; text: Text }>();

function loaded(): NonNullable<typeof current> {
  if (!current) throw new Error('The page is drawn before its language is loaded');
  return current;
}

/** Every word of the pages, in the language of the moment. */
export const t = (): Text => loaded().text;
export const language = (): Language => loaded().language;

export async function loadLanguage(
  wanted = loadOneOf('language', LANGUAGES) ?? pickLanguage(navigator.languages),
): Promise<void> {
  current = { language: wanted, text: (await LOADERS[wanted]()).text };
  document.documentElement.lang = wanted;
}

export async function switchLanguage(): Promise<void> {
  await loadLanguage(language() === 'fr' ? 'en' : 'fr');
  save('language', language());
}
