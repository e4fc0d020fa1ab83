import { fr } from '@plouf/shared';
import type { Text } from '../en/en.ts';
import { battle } from './battle.ts';
import { home } from './home.ts';
import { links } from './links.ts';
import { room } from './room.ts';

export const text: Text = { ...fr, ...home, ...links, ...room, ...battle };
