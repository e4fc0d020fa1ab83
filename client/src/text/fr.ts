import { fr } from '@plouf/shared';
import type { Text } from './en.ts';
import { lobbyFr } from './lobby.fr.ts';
import { roomFr } from './room.fr.ts';

export const text: Text = { ...fr, ...lobbyFr, ...roomFr };
