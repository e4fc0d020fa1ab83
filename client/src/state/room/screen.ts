import type { Game, Seat } from '@plouf/shared';
import type { Stance } from '../browser/routes.ts';

export type Screen = 'loading' | 'missing' | 'join' | 'setup' | 'battle' | 'replay' | 'unplayed';

export type Viewer = {
  status: 'loading' | 'ready' | 'missing';
  seat: Seat | null;
  stance: Stance;
  /** The game as it was when this tab came. */
  found: Game | null;
};

/** Whether this tab takes the free seat without asking, as the other side of its own room. */
export const joinsAsGuest = (game: Game, { status, seat, stance }: Viewer): boolean =>
  status === 'ready' && stance === 'guest' && seat === null && game.phase === 'waiting';

export function screenOf(game: Game, viewer: Viewer, reviewing = false): Screen {
  const { status, seat, stance, found } = viewer;
  if (status !== 'ready') return status;
  if (joinsAsGuest(game, viewer)) return 'loading';
  const isUndecided = seat === null && stance !== 'watch';
  if (game.phase === 'ended') {
    if (!game.started) return 'unplayed';
    // Whoever saw the battle keeps its boards at the end; anyone else gets the replay.
    return reviewing || isUndecided || found?.phase === 'ended' ? 'replay' : 'battle';
  }
  if (isUndecided) return 'join';
  return seat !== null && !game.started ? 'setup' : 'battle';
}

/** Whether a rematch takes this tab along: it was asked for here, or the tab was following the game and not reading it. */
export function followsRematch(
  game: Game,
  viewer: Viewer & { askedRematch: boolean },
  screen: Screen,
): boolean {
  const { seat, stance, found, askedRematch } = viewer;
  if (!game.rematch || !found || found.rematch) return false;
  if (askedRematch || (seat !== null && found.offers[seat])) return true;
  return screen !== 'replay' && found.phase !== 'ended' && (seat !== null || stance === 'watch');
}
