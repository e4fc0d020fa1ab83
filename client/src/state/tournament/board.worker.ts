import '../../start-up/array-copies.ts';
import { decide, openGame, replay, type Revealed, type Rules } from '@plouf/shared';
import { admiralShots, oddsOf } from '@plouf/shared/solver';

export type Job = { rules: Rules; fleets: Revealed[] };
export type Finding = { odds: number[][] | null } | { admiral: number | null };

const report = (finding: Finding): void => postMessage(finding);

/** The Admiral is scored on a finished game, so this gives it one: a game on that fleet, given up at once. */
function admiralOn(rules: Rules, fleet: Revealed): number | null {
  const { events } = openGame({ mode: 'solo', rules, host: '' }, fleet, 0);
  const ending = decide(replay(events), [null, fleet], { type: 'resign', seat: 0 }, 0);
  return ending.ok ? admiralShots([...events, ...ending.events], 0) : null;
}

addEventListener('message', ({ data: { rules, fleets } }: MessageEvent<Job>) => {
  report({ odds: oddsOf({ rules, shots: [], scans: [] })?.odds ?? null });
  for (const fleet of fleets) report({ admiral: admiralOn(rules, fleet) });
});
