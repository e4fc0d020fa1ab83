import { topic } from './language.svelte.ts';

export const keypadText = topic({ en: () => import('./en/keypad.ts'), fr: () => import('./fr/keypad.ts') });
