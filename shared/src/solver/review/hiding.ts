import { gameSeed, moveSeed } from '../../room/commitment.ts';
import type { GameEvent } from '../../room/events.ts';
import { replay } from '../../room/evolve.ts';
import { randomFleet } from '../../game/placement.ts';
import { seededRandom } from '../../game/random.ts';
import type { Fleet, Rules, Seat } from '../../game/types.ts';
import { chooseMove } from '../players/choose.ts';
import { soloScore } from '../players/position.ts';

const MOST_GAMES = 100;
const FEWEST_GAMES = 3;
/** Work is bounded in shots, so that a large grid gets fewer games. A figure is given after each batch. */
const SHOTS = { batch: 400, total: 8_000 };

/** How long a fleet lasts against the Admiral, meeting it for the first time. */
export type Hiding = {
  /** The mean number of shots that sink it. */
  shots: number;
  /** The same for fleets placed at random. */
  randomShots: number;
  /** How many games each mean comes from. */
  games: number;
  /** `same` unless the means are more than two standard errors apart. */
  standing: 'better' | 'same' | 'worse';
};

function shotsToSink(rules: Rules, fleet: Fleet, salt: string): number {
  const person = { seen: [], gameSeed: gameSeed(salt) };
  return soloScore(rules, fleet, (position, turn) =>
    chooseMove(position, 'expert', moveSeed(salt, turn), person),
  );
}

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;

function compare(own: readonly number[], random: readonly number[]): Hiding {
  const gaps = own.map((shots, game) => shots - random[game]!);
  const gap = mean(gaps);
  const variance = mean(gaps.map((each) => (each - gap) * (each - gap))) / (gaps.length - 1);
  const standing = gap * gap <= 4 * variance ? 'same' : gap > 0 ? 'better' : 'worse';
  return { shots: mean(own), randomShots: mean(random), games: own.length, standing };
}

/** Ever finer figures for the fleet that `seat` hid. None if no such fleet is revealed. */
export function* rateHiding(events: readonly GameEvent[], seat: Seat): Generator<Hiding, void> {
  const { rules, ending } = replay(events);
  const hidden = ending?.fleets[seat];
  if (!hidden) return;
  const [own, random]: [number[], number[]] = [[], []];
  for (let [spent, told] = [0, 0]; ;) {
    // The seeds are the same in every game, so that two fleets are held against the same figure.
    const salt = `hiding:${own.length}`;
    own.push(shotsToSink(rules, hidden.ships, salt));
    random.push(shotsToSink(rules, randomFleet(rules, seededRandom(salt)), salt));
    spent += own.at(-1)! + random.at(-1)!;
    if (own.length < FEWEST_GAMES) continue;
    const isLast = own.length === MOST_GAMES || spent >= SHOTS.total;
    if (!isLast && spent - told < SHOTS.batch) continue;
    yield compare(own, random);
    if (isLast) return;
    told = spent;
  }
}
