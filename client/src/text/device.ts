import { topic } from './language.svelte.ts';

/** The words of two players on one device, which are downloaded with its screens. */
export const deviceText = topic({ en: () => import('./en/device.ts'), fr: () => import('./fr/device.ts') });
