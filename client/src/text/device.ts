import { device as en } from './en/device.ts';
import { device as fr } from './fr/device.ts';
import { inLanguage } from './language.svelte.ts';

/** The words of two players on one device, which are downloaded with its screens. */
export const deviceText = inLanguage({ en, fr });
