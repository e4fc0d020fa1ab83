import type { Power } from '../game/types.ts';
import { counter, lister, type Language } from './language.ts';

const [countEn, countFr] = [counter('en'), counter('fr')];
const [listEn, listFr] = [lister('en'), lister('fr')];

const en = {
  legend: '~ not tried   x water   # part of a ship   2, 3… its length, once known',
  provenWater: '. sure to be water',
  howToFire: (example: string): string =>
    `Type a cell, such as ${example}. Type “help” for the rules, “quit” to leave.`,
  howToFireOnRiver: (last: number): string =>
    `Type a position from 0 to ${last}. Type “help” for the rules, “quit” to leave.`,
  power: {
    row: 'fires at the whole row',
    column: 'fires at the whole column',
    blast: 'fires at the cell and its four neighbours',
    radar: 'counts the ship cells in the 3 × 3 square around it',
  } satisfies Record<Power, string>,
  prompt: (shot: number): string => `Shot ${shot}? `,
  answerAt: (cell: string, answer: string): string => `${cell}: ${answer}`,
  shipOf: (length: number): string => `(ship of ${length})`,
  afloat: (lengths: readonly number[]): string => `Still afloat: ${listEn(lengths)}.`,
  powersLeft: (names: readonly string[]): string => `Powers left: ${listEn(names)}.`,
  nothingLeftThere: 'You have already fired at every cell that this would cover.',
  left: (shots: number): string => `Game left after ${countEn(shots, 'shot')}. See you soon!`,

  badOption: (option: string, cause: string): string => `${option}: ${cause}`,
  oneOf: (names: readonly string[]): string => `Choose among ${listEn(names)}.`,
  cannotRead: (file: string, cause: string): string => `${file} cannot be read: ${cause}.`,
  fileProblem: { ENOENT: 'there is no such file', EISDIR: 'it is a folder', EACCES: 'permission is denied' },
  notJson: (file: string): string => `${file} is not the record of a Plouf game: it is not valid JSON.`,
};

export type TerminalWords = typeof en;

const fr: TerminalWords = {
  legend: '~ pas essayé   x eau   # morceau de navire   2, 3… sa longueur, une fois connue',
  provenWater: '. forcément de l’eau',
  howToFire: (example) =>
    `Tapez une case, par exemple ${example}. « aide » rappelle les règles, « quitter » arrête.`,
  howToFireOnRiver: (last) =>
    `Tapez une position de 0 à ${last}. « aide » rappelle les règles, « quitter » arrête.`,
  power: {
    row: 'tire sur toute la ligne',
    column: 'tire sur toute la colonne',
    blast: 'tire sur la case et ses quatre voisines',
    radar: 'compte les cases de navire dans le carré de 3 × 3 qui l’entoure',
  },
  prompt: (shot) => `Coup ${shot} ? `,
  answerAt: (cell, answer) => `${cell} : ${answer}`,
  shipOf: (length) => `(navire de ${length})`,
  afloat: (lengths) => `Encore à flot : ${listFr(lengths)}.`,
  powersLeft: (names) => `Pouvoirs restants : ${listFr(names)}.`,
  nothingLeftThere: 'Vous avez déjà tiré sur toutes les cases que cela couvrirait.',
  left: (shots) => `Partie quittée après ${countFr(shots, 'coup')}. À bientôt !`,

  badOption: (option, cause) => `${option} : ${cause}`,
  oneOf: (names) => `Choisissez parmi ${listFr(names)}.`,
  cannotRead: (file, cause) => `Impossible de lire ${file} : ${cause}.`,
  fileProblem: {
    ENOENT: 'ce fichier n’existe pas',
    EISDIR: 'c’est un dossier',
    EACCES: 'l’accès est refusé',
  },
  notJson: (file) => `${file} n’est pas le relevé d’une partie de Plouf : ce n’est pas du JSON valide.`,
};

/** What `plouf play` and `plouf verify` say beyond the game's own words. */
export const TERMINAL_WORDS: Record<Language, TerminalWords> = { en, fr };
