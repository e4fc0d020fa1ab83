import { topic } from './language.svelte.ts';
import { isolate } from './names.ts';

/** The words of groups, which are downloaded with their pages. */
export const groupText = topic({ en: () => import('./en/group.ts'), fr: () => import('./fr/group.ts') });

export const groupTitle = ({ title }: { title: string }): string => isolate(title) || groupText().untitled;
