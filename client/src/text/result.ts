import { other, takesTurns, type Game, type Seat } from '@plouf/shared';
import type { Party } from './en/result.ts';
import { topic } from './language.svelte.ts';
import { nameOf, subjectOf } from './names.ts';
import { tellEnding } from './narrate.ts';

/** The words of the end card and the proof, which are downloaded with them. */
export const resultText = topic({ en: () => import('./en/result.ts'), fr: () => import('./fr/result.ts') });

export const partyOf = (game: Game, seat: Seat): Party => ({
  name: nameOf(game, seat),
  level: game.players[seat]?.level,
});

/** Who won, and whose fleet went down. */
export function tellOutcome(game: Game, viewer: Seat | null): string {
  const words = resultText();
  const { winner = null, reason } = game.ending ?? {};
  if (winner === null) return tellEnding(game, viewer)[0];
  const who = winner === viewer ? null : subjectOf(game, winner);
  if (!takesTurns(game)) return reason === 'sunk' ? words.sankAll(who) : words.afloat;
  const loser = other(winner) === viewer ? null : partyOf(game, other(winner));
  return (reason === 'sunk' ? words.sank : words.beat)(who, loser);
}
