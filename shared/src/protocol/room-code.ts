import type { Random } from '../game/random.ts';
import { tidy } from '../game/typed.ts';

const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const CODE = /^[2-9A-HJKMNP-Z]{6,10}$/;
const MAX_LINK = 2000;

export function randomRoomCode(random: Random): string {
  return Array.from({ length: 6 }, () => ALPHABET.charAt(random(ALPHABET.length))).join('');
}

/** Reads a room's code as people pass it on: in any case, in groups, or inside its link. */
export function parseRoomCode(typed: string): string | null {
  if (typed.length > MAX_LINK) return null;
  const text = tidy(typed);
  const linked = [...text.matchAll(/(?:^|\/)R\/([0-9A-Z]+)/g)].at(-1)?.[1];
  const code = linked ?? text.replace(/[\s\p{P}<>]/gu, '');
  return CODE.test(code) ? code : null;
}
