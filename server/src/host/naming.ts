import { freeName, generateName, looksOf, pickLanguage, WORDS, type Naming } from '@plouf/shared';
import { secureRandom } from './chance.ts';

/** After so many draws of a name that is taken, it gets a number. */
const NAME_DRAWS = 20;

export const drawName = (language: string): string =>
  generateName(WORDS[pickLanguage([language])], secureRandom);

/** A name for a list that has `taken`: the one wanted if the list lets people choose, and else one that is drawn. */
export function nameOnList(
  { names, language }: { names: Naming; language: string },
  wanted: string | undefined,
  taken: readonly string[],
): string {
  if (names === 'chosen' && wanted) return freeName(wanted, taken);
  const looks = new Set(taken.map(looksOf));
  let name = drawName(language);
  for (let draws = 1; draws < NAME_DRAWS && looks.has(looksOf(name)); draws++) name = drawName(language);
  return freeName(name, taken);
}
