import type { Drill } from '@plouf/shared/training';
import { topic } from './language.svelte.ts';
import { labelCell } from './names.ts';

export const trainingText = topic({
  en: () => import('./en/training.ts'),
  fr: () => import('./fr/training.ts'),
});

/** Why the starred cells are the right ones, in one sentence. */
export function tellLesson({ rules, lesson }: Drill): string {
  const words = trainingText().why;
  if ('hit' in lesson) return words[lesson.theme](labelCell(rules, lesson.hit), lesson.choice);
  return lesson.theme === 'room' ? words.room(lesson.ways, lesson.rest) : words.parity;
}
