import { en } from '@plouf/shared';
import { battle } from './battle.ts';
import { home } from './home.ts';
import { links } from './links.ts';
import { room } from './room.ts';

export const text = { ...en, ...home, ...links, ...room, ...battle };
export type Text = typeof text;
