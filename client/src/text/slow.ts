import { topic } from './language.svelte.ts';

export const slowText = topic({ en: () => import('./en/slow.ts'), fr: () => import('./fr/slow.ts') });
