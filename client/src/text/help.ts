import { language } from './language.svelte.ts';

const en = {
  steps: [
    {
      title: 'Hide your fleet',
      text: 'Drag your ships, or tap one and then a cell. Solo, only the computer hides.',
    },
    {
      title: 'Fire',
      text: 'Choose a cell in enemy waters, or type it, as in C5. On small cells, a first tap aims and a second fires.',
    },
    {
      title: 'Sink them all',
      text: 'The first to sink the whole enemy fleet wins. Solo, the fewer shots the better.',
    },
  ],
  marks: 'Reading the chart',
  miss: 'Only water.',
  hit: 'A ship, still afloat.',
  sunk: 'Every cell of the ship is hit.',
  powers: 'Powers',
  powersWhy:
    'Under some rules you have each power once a game. A power takes your turn and counts as one shot.',
  keys: 'By keyboard',
  keyList: [
    ['Tab', 'Go to a board'],
    ['← ↑ → ↓', 'Move on the board, or move the ship you hold'],
    ['Enter', 'Fire; pick a ship up or put it down'],
    ['R', 'Rotate a ship'],
    ['Esc', 'Put a power away'],
  ],
  fair: 'Fair play',
  fairWhy:
    'Each fleet is sealed with a fingerprint before the first shot. When the game ends, your browser checks both fleets, every answer and every shot of the computer.',
};

const fr: typeof en = {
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

/** The words of the help, which are downloaded with its page. */
export const helpText = (): typeof en => ({ en, fr })[language()];
