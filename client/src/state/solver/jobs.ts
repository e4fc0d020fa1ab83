import {
  decide,
  openGame,
  randomFromHex,
  replay,
  type Fleet,
  type Revealed,
  type Rules,
} from '@plouf/shared';
import { hintFor, makePuzzle } from '@plouf/shared/puzzle';
import { admiralShots, chooseMove, computerFleet, oddsOf, type Hunt } from '@plouf/shared/solver';
import { inventDrill, studyGame, type Drill, type Theme } from '@plouf/shared/training';

/** The Admiral is scored on a finished game, so this gives it one: a game on that fleet, given up at once. */
function admiralOn(rules: Rules, fleet: Revealed): number | null {
  const { events } = openGame({ mode: 'solo', rules, host: '' }, fleet, 0);
  const ending = decide(replay(events), [null, fleet], { type: 'resign', seat: 0 }, 0);
  return ending.ok ? admiralShots([...events, ...ending.events], 0) : null;
}

/** The work that is too heavy for the page's thread. `chance` is 32 random hex digits. */
export const JOBS = {
  admiralOn,
  chooseMove,
  hintFor,
  makePuzzle,
  oddsOf,
  studyGame,
  computerFleet: (hunt: Hunt, chance: string): Fleet => computerFleet(hunt, randomFromHex(chance)),
  inventDrill: (theme: Theme, chance: string): Drill => inventDrill(theme, randomFromHex(chance)),
};
