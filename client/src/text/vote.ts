import { topic } from './language.svelte.ts';

export const voteText = topic({ en: () => import('./en/vote.ts'), fr: () => import('./fr/vote.ts') });
