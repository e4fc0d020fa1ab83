import { isMove, type Game, type GameEvent, type Seat } from '@plouf/shared';
import { t } from '../text/language.svelte.ts';
import { nameOf } from '../text/names.ts';
import { bestResult, narrate } from '../text/narrate.ts';
import { notices } from './notices.svelte.ts';
import { playSound } from './sound.ts';

/** Tells an event to screen readers as it appears. */
export function comment(event: GameEvent, game: Game, seat: Seat | null): void {
  const sentence = narrate(event, game, seat);
  if (sentence) notices.announce(sentence);
}

export function commentPresence(game: Game, seat: Seat, online: boolean, viewer: Seat | null): void {
  if (seat === viewer || game.phase === 'ended') return;
  notices.announce((online ? t().status.back : t().status.offline)(nameOf(game, seat)));
}

export function soundOut(event: GameEvent, game: Game, seat: Seat | null): void {
  if (isMove(event)) playSound(event.type === 'fired' ? bestResult(event.shots) : 'radar');
  if (event.type === 'ended' && event.winner !== null)
    playSound(seat === null || event.winner === seat ? 'win' : 'loss', 0.4);
  if (seat === null || game.mode !== 'duel') return;
  const byOther = 'seat' in event && event.seat !== seat;
  const myTurn = 'turn' in event && event.turn === seat && (event.type === 'started' || byOther);
  if (myTurn || (byOther && (event.type === 'joined' || event.type === 'rematch'))) playSound('bell', 0.35);
}
