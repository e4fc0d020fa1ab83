import { counter, type Language } from '@plouf/shared';
import { language } from './language.svelte.ts';

const [countEn, countFr] = [counter('en'), counter('fr')];

export type Fortune = 'lucky' | 'even' | 'unlucky';

const en = {
  proof: {
    checking: 'Checking the game…',
    fair: 'Checked: fair game',
    notRechecked: 'Checked; shots not rechecked',
    foul: 'The check failed',
    failed: 'The check could not run.',
    title: 'Proof',
  },
  replay: 'Replay',
  first: 'First move',
  previous: 'Previous move',
  play: 'Play',
  pause: 'Pause',
  next: 'Next move',
  last: 'Last move',
  position: 'Position in the game',
  move: (number: number, all: number): string => `Move ${number} of ${all}`,
  start: 'Before the first shot',
  end: 'Final position',
  title: 'Review',
  pitch: 'Luck or skill? See the odds before each shot, and what the Admiral would have done.',
  open: 'Review the game',
  whose: 'Whose shots',
  progress: (done: number, all: number): string => `${done} of ${countEn(all, 'move')} reviewed…`,
  failed: 'The review could not be computed.',
  noShots: 'No shot to review.',
  counting: 'Working out the odds…',
  chance: (chance: string, best: string): string => `Chance ${chance}; the likeliest cell had ${best}.`,
  expected: (hits: string, best: string): string => `Expected hits: ${hits}, of ${best} at most.`,
  admiral: (choice: string): string => `The Admiral’s choice: ${choice}`,
  impossible: (cells: string): string => `Could not have hit: ${cells}.`,
  estimate: 'These odds are an estimate.',
  legend: 'The figures on the board are the chance of a ship, in per cent.',
  verdict: (who: string | null, fortune: Fortune, luck: string, skill: string): string => {
    const sea = { lucky: 'The sea was kind', even: 'The sea was fair', unlucky: 'The sea was harsh' }[
      fortune
    ];
    return `${sea} (${luck} hits), and ${who ? `${who}’s` : 'your'} aim was worth ${skill} of the Admiral’s.`;
  },
  luck: 'Luck',
  luckWhy: 'hits less expected hits',
  skill: 'Skill',
  lost: 'Chances given up',
  lostWhy: 'in expected hits',
  admiralNeeds: 'Admiral’s shots',
  admiralSentence: (shots: number): string => `The Admiral sinks this fleet in ${countEn(shots, 'shot')}.`,
  wasted: (shots: number): string =>
    shots === 0 ? 'Every shot could have hit.' : `${countEn(shots, 'shot')} could not have hit:`,
  chart: 'Luck and chances given up, move by move',
  table: 'The chart as a table',
  moveColumn: 'Move',
};

const fr: typeof en = {
  proof: {
    checking: 'Vérification…',
    fair: 'Vérifié : partie loyale',
    notRechecked: 'Vérifié, sauf les tirs de l’ordinateur',
    foul: 'La vérification a échoué',
    failed: 'La vérification n’a pas pu se faire.',
    title: 'Preuve',
  },
  replay: 'Revoir la partie',
  first: 'Premier coup',
  previous: 'Coup précédent',
  play: 'Lecture',
  pause: 'Pause',
  next: 'Coup suivant',
  last: 'Dernier coup',
  position: 'Position dans la partie',
  move: (number, all) => `Coup ${number} sur ${all}`,
  start: 'Avant le premier tir',
  end: 'Position finale',
  title: 'Analyse',
  pitch: 'Chance ou talent ? Voyez les probabilités avant chaque tir, et ce qu’aurait joué l’Amiral.',
  open: 'Analyser la partie',
  whose: 'Tirs analysés',
  progress: (done, all) => `Analyse : ${countFr(done, 'coup')} sur ${all}…`,
  failed: 'L’analyse n’a pas pu être calculée.',
  noShots: 'Aucun tir à analyser.',
  counting: 'Calcul des probabilités…',
  chance: (chance, best) => `Probabilité ${chance} ; au mieux ${best}.`,
  expected: (hits, best) => `Touches espérées : ${hits}, sur ${best} au mieux.`,
  admiral: (choice) => `Choix de l’Amiral : ${choice}`,
  impossible: (cells) => `Ne pouvait pas toucher : ${cells}.`,
  estimate: 'Ces probabilités sont estimées.',
  legend: 'Les nombres de la grille donnent la probabilité d’un navire, en pour cent.',
  verdict: (who, fortune, luck, skill) => {
    const sea = { lucky: 'La mer a été généreuse', even: 'La mer a été juste', unlucky: 'La mer a été rude' }[
      fortune
    ];
    return `${sea} (écart de ${luck} sur les touches espérées), et ${who ? `${who} a` : 'vous avez'} visé à ${skill} du niveau de l’Amiral.`;
  },
  luck: 'Chance',
  luckWhy: 'touches moins touches espérées',
  skill: 'Adresse',
  lost: 'Occasions manquées',
  lostWhy: 'en touches espérées',
  admiralNeeds: 'Coups de l’Amiral',
  admiralSentence: (shots) => `L’Amiral coule cette flotte en ${countFr(shots, 'coup')}.`,
  wasted: (shots) =>
    shots === 0
      ? 'Chaque tir pouvait toucher.'
      : `${countFr(shots, 'tir ne pouvait', 'tirs ne pouvaient')} pas toucher :`,
  chart: 'Chance et occasions manquées, coup par coup',
  table: 'Le graphique en tableau',
  moveColumn: 'Coup',
};

const TEXT: Record<Language, typeof en> = { en, fr };

/** The words of the replay, the review and the proof, which are downloaded with them. */
export const r = (): typeof en => TEXT[language()];

export const percent = (share: number): string =>
  share.toLocaleString(language(), {
    style: 'percent',
    maximumFractionDigits: share > 0 && share < 0.01 ? 1 : 0,
  });

export const decimal = (value: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string =>
  value.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay });

export const signed = (value: number): string => decimal(value, 'exceptZero');
