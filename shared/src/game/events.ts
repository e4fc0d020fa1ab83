import type { Cell, Level, Mode, Power, Rules, Seat, Secrets, Shot } from './types.ts';

export type EndReason = 'sunk' | 'resigned' | 'timeout' | 'cancelled' | 'abandoned';
export type Previous = { room: string; wins: [number, number] };

export type EventBody =
  /** `first`: who will start, in a rematch of a game that had started. */
  | { type: 'created'; mode: Mode; rules: Rules; preset?: string; previous?: Previous; first?: Seat }
  | { type: 'joined'; seat: Seat; name: string; level?: Level }
  | { type: 'placed'; seat: Seat; commitment: string }
  | { type: 'started'; turn: Seat }
  /** `cell`: where the power was aimed. */
  | {
      type: 'fired';
      seat: Seat;
      shots: Shot[];
      power?: Power;
      cell?: Cell;
      turn: Seat | null;
      solver?: number;
    }
  | { type: 'scanned'; seat: Seat; cell: Cell; count: number; turn: Seat; solver?: number }
  /** `by`: who cancelled. */
  | {
      type: 'ended';
      winner: Seat | null;
      reason: EndReason;
      shots: [number, number];
      fleets: Secrets;
      by?: Seat;
    }
  | { type: 'rematch'; seat: Seat; room?: string };

export type GameEvent = { seq: number; at: number } & EventBody;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
export type MoveEvent = EventOf<'fired' | 'scanned'>;

export function isMove(event: GameEvent): event is MoveEvent {
  return event.type === 'fired' || event.type === 'scanned';
}
