import { en } from '@plouf/shared';
import { lobbyEn } from './lobby.en.ts';
import { roomEn } from './room.en.ts';

export const text = { ...en, ...lobbyEn, ...roomEn };
export type Text = typeof text;
