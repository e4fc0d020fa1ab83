import { HOST_WORDS, pickLanguage, type HostWords, type Language } from '@plouf/shared';

/** The first locale variable that is set decides, as in POSIX. Windows sets none, and Intl knows its locale. */
export function hostLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return pickLanguage([LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale]);
}

/** What the command line tells the host, in their language. */
export const hostWords = (): HostWords => HOST_WORDS[hostLanguage()];
