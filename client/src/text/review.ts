import { review as en } from './en/review.ts';
import { review as fr } from './fr/review.ts';
import { inLanguage, language } from './language.svelte.ts';

export type { Fortune } from './en/review.ts';

/** The words of the replay, the review and the proof, which are downloaded with them. */
export const r = inLanguage({ en, fr });

export const percent = (share: number): string =>
  share.toLocaleString(language(), {
    style: 'percent',
    maximumFractionDigits: share > 0 && share < 0.01 ? 1 : 0,
  });

export const decimal = (value: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string =>
  value.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay });

export const signed = (value: number): string => decimal(value, 'exceptZero');
