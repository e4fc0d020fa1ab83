import { fr } from '@plouf/shared';
import type english from '../en/en.ts';
import { battle } from './battle.ts';
import { home } from './home.ts';
import { links } from './links.ts';
import { room } from './room.ts';

export default { ...fr, ...home, ...links, ...room, ...battle } satisfies typeof english;
