import { other, takesTurns, type Game, type Seat } from '@plouf/shared';
import { t } from './language.svelte.ts';
import { nameOf } from './names.ts';
import { tellEnding, tellTurn } from './narrate.ts';

/** What is happening in a room, in a few words, for the viewer in `seat`. */
export function headlineOf(game: Game, seat: Seat | null, quick = false): string {
  const { status, placing } = t();
  if (game.phase === 'ended') return tellEnding(game, seat)[0];
  if (game.phase === 'battle')
    return !takesTurns(game) && game.turn === seat && seat !== null ? status.solo : tellTurn(game, seat);
  if (seat === null) return game.phase === 'waiting' ? status.waitingAnyone : status.placingAll;
  if (game.commitments[seat] === null) return placing.title;
  if (game.phase === 'placing') return status.waitingFor(nameOf(game, other(seat)));
  return quick ? status.waitingAnyone : status.waitingFriend;
}
