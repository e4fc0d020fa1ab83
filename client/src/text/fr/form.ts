import type english from '../en/form.ts';

export default {
  width: 'Largeur',
  height: 'Hauteur',
  riverTip: 'Une hauteur de 1 donne une rivière.',
  fleet: 'Longueurs des navires',
  axes: 'Coordonnées',
  noAxes: 'Lettres et nombres : C5',
  origins: { corner: 'Repère, origine au coin : (2 ; 3)', centre: 'Repère, origine au centre : (−2 ; 3)' },
  touching: 'Les navires peuvent se toucher',
  turn: 'Tours',
  turns: { single: 'Un tir chacun', streak: 'Qui touche rejoue', salvo: 'Salve' },
  reveal: 'Un tir révèle',
  reveals: {
    result: 'Son résultat seul',
    wreck: 'Le navire, une fois coulé',
    length: 'La longueur, dès qu’il touche',
  },
  sample: 'Une disposition possible',
  linkWhy: 'Qui l’ouvre trouve ces règles déjà choisies, et n’a plus qu’à jouer.',
} satisfies typeof english;
