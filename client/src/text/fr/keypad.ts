import type english from '../en/keypad.ts';

export default { minus: 'Moins', between: 'Point-virgule', erase: 'Effacer' } satisfies typeof english;
