// The words that no page needs, which stay out of its download.
import { hostEn, type HostWords } from './en/host.ts';
import { rivalEn, type RivalWords } from './en/rival.ts';
import { terminalEn, type TerminalWords } from './en/terminal.ts';
import { hostFr } from './fr/host.ts';
import { rivalFr } from './fr/rival.ts';
import { terminalFr } from './fr/terminal.ts';
import type { Language } from './language.ts';

export type { HostWords, RivalWords, TerminalWords };

export const HOST_WORDS: Record<Language, HostWords> = { en: hostEn, fr: hostFr };
export const RIVAL_WORDS: Record<Language, RivalWords> = { en: rivalEn, fr: rivalFr };
export const TERMINAL_WORDS: Record<Language, TerminalWords> = { en: terminalEn, fr: terminalFr };
