import type { help as english } from '../en/help.ts';

export const help: typeof english = {
  steps: [
    {
      title: 'Cachez votre flotte',
      text: 'Faites glisser vos navires, ou touchez-en un puis une case. En solo, seul l’ordinateur se cache.',
    },
    {
      title: 'Tirez',
      text: 'Choisissez une case des eaux ennemies, ou tapez-la, comme C5. Sur de petites cases, un premier appui vise et un second tire.',
    },
    {
      title: 'Coulez tout',
      text: 'Le premier à couler toute la flotte adverse gagne. En solo, moins il faut de coups, mieux c’est.',
    },
  ],
  marks: 'Lire la carte',
  miss: 'Rien que de l’eau.',
  hit: 'Un navire, encore à flot.',
  sunk: 'Toutes les cases du navire sont touchées.',
  powers: 'Pouvoirs',
  powersWhy:
    'Certaines règles vous donnent chaque pouvoir une fois par partie. Un pouvoir prend votre tour et compte pour un coup.',
  keys: 'Au clavier',
  keyList: [
    ['Tab', 'Aller à une grille'],
    ['← ↑ → ↓', 'Parcourir la grille, ou déplacer le navire saisi'],
    ['Entrée', 'Tirer ; saisir ou poser un navire'],
    ['R', 'Faire pivoter un navire'],
    ['Échap', 'Ranger un pouvoir'],
  ],
  fair: 'Sans tricherie',
  fairWhy:
    'Chaque flotte est scellée par une empreinte avant le premier tir. À la fin, votre navigateur vérifie les deux flottes, chaque réponse et chaque tir de l’ordinateur.',
};
