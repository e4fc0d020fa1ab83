import { topic } from './language.svelte.ts';

export const lessonsText = topic({
  en: () => import('./en/lessons.ts'),
  fr: () => import('./fr/lessons.ts'),
});
