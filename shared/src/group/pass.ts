import type { Random } from '../game/random.ts';
import { parseRoomCode, randomCode } from '../protocol/room-code.ts';

const LENGTH = 10;
const MAX_LINK = 2000;

export const randomPass = (random: Random): string => randomCode(random, LENGTH);

/** Reads a pass as people pass it on: in any case, with spaces or dashes, or inside a member's own link. */
export function parsePass(typed: string): string | null {
  if (typed.length > MAX_LINK) return null;
  const linked = /#pass=([\w-]+)/i.exec(typed)?.[1];
  if (linked === undefined && typed.includes('/')) return null;
  const pass = parseRoomCode(linked ?? typed);
  return pass?.length === LENGTH ? pass : null;
}

/** In short runs, which a child can copy one at a time. */
export const formatPass = (pass: string): string =>
  `${pass.slice(0, 3)}-${pass.slice(3, 6)}-${pass.slice(6)}`;

/** A member's own link. A browser sends no server what follows the `#`. */
export const passLink = (groupLink: string, pass: string): string => `${groupLink}#pass=${pass}`;
