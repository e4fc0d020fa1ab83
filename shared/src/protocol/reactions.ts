import type { Seat } from '../game/types.ts';

export const REACTIONS = ['hello', 'luck', 'wow', 'close', 'thanks', 'again'] as const;
/** The least time between two reactions from one seat. */
export const REACTION_GAP_MS = 2_000;

export type Reaction = (typeof REACTIONS)[number];
export type Reacted = { room: string; seat: Seat; reaction: Reaction };
