export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of these locales (`fr-CA`, `fr_FR.UTF-8`) that Plouf speaks, else English. */
export function pickLanguage(locales: readonly (string | undefined)[]): Language {
  const tags = locales.map((locale) => locale?.toLowerCase().split(/[-_.@]/)[0]);
  return tags.flatMap((tag) => LANGUAGES.filter((language) => language === tag))[0] ?? 'en';
}

/** Writes a number with its noun in the form that the language asks for: "0 shots", but "0 coup". */
export function counter(language: Language): (count: number, one: string, many?: string) => string {
  const plurals = new Intl.PluralRules(language);
  return (count, one, many = `${one}s`) =>
    `${count.toLocaleString(language)} ${plurals.select(count) === 'one' ? one : many}`;
}

export function lister(language: Language): (items: readonly (string | number)[]) => string {
  const lists = new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
  return (items) => lists.format(items.map(String));
}
