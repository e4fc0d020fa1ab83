import { counter } from '@plouf/shared';
import type { review as english } from '../en/review.ts';

const count = counter('fr');

export const review: typeof english = {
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
  progress: (done, all) => `Analyse : ${count(done, 'coup')} sur ${all}…`,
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
  admiralSentence: (shots) => `L’Amiral coule cette flotte en ${count(shots, 'coup')}.`,
  wasted: (shots) =>
    shots === 0
      ? 'Chaque tir pouvait toucher.'
      : `${count(shots, 'tir ne pouvait', 'tirs ne pouvaient')} pas toucher :`,
  chart: 'Chance et occasions manquées, coup par coup',
  table: 'Le graphique en tableau',
  moveColumn: 'Coup',
};
