import type { EventBody, GameEvent } from './events.ts';
import type { Game } from './game.ts';
import type { Result } from './refusal.ts';
import type { Cell, Power, Revealed, Seat, Ship } from './types.ts';

/** What can be asked of a game. Chance and presence come in as fields, drawn or observed by the caller. */
export type Command =
  | { type: 'join'; name: string }
  /** `lot` is who starts, if this is the last fleet and nothing else has settled it. */
  | { type: 'place'; seat: Seat; ships: Ship[]; salt: string; lot: Seat }
  | { type: 'fire'; seat: Seat; move: number; cells: Cell[]; solver?: number }
  | { type: 'power'; seat: Seat; move: number; power: Power; cell: Cell; solver?: number }
  | { type: 'resign'; seat: Seat }
  | { type: 'claim'; seat: Seat; claimAt: number | null }
  /** `room` is the code that the new room takes if this offer settles it. */
  | { type: 'rematch'; seat: Seat; room: string }
  | { type: 'abandon' };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export type Accepted = {
  events: GameEvent[];
  /** A fleet to store beside the events and to tell nobody. */
  secret?: Revealed & { seat: Seat };
  /** The command was accepted before: its events are already in the log, and there is nothing to store. */
  repeat?: true;
};
export type Decision = Result<Accepted>;

/** Numbers and dates events as the next ones of a game. */
export function accept(game: Game, at: number, ...bodies: EventBody[]): { ok: true; events: GameEvent[] } {
  return {
    ok: true,
    events: bodies.map((body, index) => ({ seq: game.events.length + index, at, ...body })),
  };
}
