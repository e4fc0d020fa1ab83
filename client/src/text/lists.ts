import { other, takesTurns, type GameSummary, type Seat } from '@plouf/shared';
import { t, topic } from './language.svelte.ts';
import { labelName } from './names.ts';

/** The words of My games and Live games, which are downloaded with their lists. */
export const listsText = topic({ en: () => import('./en/lists.ts'), fr: () => import('./fr/lists.ts') });

export const nameAt = ({ players, bots }: GameSummary, seat: Seat): string =>
  labelName({ name: players[seat] ?? '', bot: bots?.includes(seat) });

/** A game of two on this device is both players', so its title takes neither side. */
export function gameTitle(game: GameSummary, shared: boolean): string {
  const { mode, level, players, seat } = game;
  if (!takesTurns(game) || players[other(seat)] === undefined) return listsText().mode[mode];
  if (shared) return listsText().versus(nameAt(game, 0), nameAt(game, 1));
  return listsText().against(level ? t().theLevel[level] : nameAt(game, other(seat)));
}
