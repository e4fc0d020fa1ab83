import { rivalEn, type RivalWords } from './en/rival.ts';
import { rivalFr } from './fr/rival.ts';
import type { Language } from './language.ts';

export type { RivalWords };

export const RIVAL_WORDS: Record<Language, RivalWords> = { en: rivalEn, fr: rivalFr };
