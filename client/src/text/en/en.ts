import { en } from '@plouf/shared';
import { battle } from './battle.ts';
import { home } from './home.ts';
import { links } from './links.ts';
import { room } from './room.ts';

/** The words of every way to a first shot. */
export default { ...en, ...home, ...links, ...room, ...battle };
