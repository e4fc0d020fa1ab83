import { generateName, pickLanguage, WORDS, type TournamentSetup } from '@plouf/shared';
import type { Newcomer } from '@plouf/shared/tournament';
import { typedName, type Caller } from '../rooms/caller.ts';
import { secureRandom } from '../rooms/chance.ts';

/** After so many draws of a name that is taken, the tournament gives it a number. */
const NAME_DRAWS = 20;

/** Who enters, under the name that the tournament allows. */
export function newcomerOf(
  caller: Caller,
  typed: string | undefined,
  setup: TournamentSetup,
  isTaken: (name: string) => boolean,
): Newcomer {
  const { player, bot } = caller;
  if (setup.names === 'chosen') return { player, bot, name: typedName(typed) ?? caller.name };
  const draw = (): string => generateName(WORDS[pickLanguage([setup.language])], secureRandom);
  let name = draw();
  for (let draws = 1; draws < NAME_DRAWS && isTaken(name); draws++) name = draw();
  return { player, bot, name };
}
