import { terminalEn, type TerminalWords } from './en/terminal.ts';
import { terminalFr } from './fr/terminal.ts';
import type { Language } from './language.ts';

export type { TerminalWords };

export const TERMINAL_WORDS: Record<Language, TerminalWords> = { en: terminalEn, fr: terminalFr };
