import { cleanLine, MAX_NAME_LENGTH } from './name.ts';

/** Letters of other alphabets and marks, each followed by the one that it cannot be told from. */
const LOOK_ALIKES = new Map(
  "аa вb еe кk мm нh оo рp сc тt уy хx іi јj ѕs αa βb εe ζz ηh ιi κk μm νn οo ρp τt υy χx ’' ‘' ʼ' `' ‐- –- —- −-"
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

/** Equal for names that a reader would take for the same. Accents are seen, so they count. */
export function looksOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\s\u2800]+/gu, ' ')
    .trim()
    .replace(/[^a-z ]/g, (character) => LOOK_ALIKES.get(character) ?? character);
}

/** The name itself if none of `taken` looks like it, or else with the lowest number that is free. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const looks = new Set(taken.map(looksOf));
  let name = wanted;
  for (let number = 2; looks.has(looksOf(name)); number++)
    name = `${cleanLine(wanted, MAX_NAME_LENGTH - ` ${number}`.length)} ${number}`;
  return name;
}
