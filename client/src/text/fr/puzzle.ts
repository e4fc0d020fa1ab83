import { counter, lister } from '@plouf/shared';
import type english from '../en/puzzle.ts';

const count = counter('fr');
const list = lister('fr');
const MOST_NAMED = 4;
const named = (cells: string[]): string =>
  cells.length > MOST_NAMED ? `dans ${cells.length} cases entourées` : `en ${list(cells)}`;
const shipCells = (total: number): string => `${count(total, 'case')} de navire`;

const piece = {
  water: 'de l’eau',
  single: 'un navire de 1',
  middle: 'le milieu d’un navire',
  top: 'le bout supérieur d’un navire',
  bottom: 'le bout inférieur d’un navire',
  left: 'le bout gauche d’un navire',
  right: 'le bout droit d’un navire',
};
const theShips = (length: number, ships: number): string =>
  ships > 1 ? `les ${ships} navires de ${length}` : `le navire de ${length}`;

export default {
  title: 'Casse-tête',
  ofTheDay: 'Casse-tête du jour',
  rules:
    'Retrouvez la flotte ci-dessus. Chaque nombre compte les cases de navire de sa ligne ou de sa colonne. Les navires sont droits et ne se touchent jamais, même par un coin.',
  how: 'Touchez une case pour de l’eau, encore pour un navire. Glissez pour en remplir plusieurs. Un nombre atteint inonde sa ligne.',
  keys: 'Les flèches déplacent le curseur. Entrée marque de l’eau, puis un navire, et Suppr efface. Les nombres suivent la grille.',
  size: 'Taille',
  level: 'Niveau',
  levels: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile' },
  another: 'Nouveau casse-tête',
  link: 'Lien de ce casse-tête',
  print: 'Imprimer',
  undo: 'Annuler',
  clear: 'Effacer',
  solved: 'Résolu, par la seule logique !',
  fill: { open: 'libre', water: 'eau', ship: 'navire' },
  piece,
  printed: (what) => `${what}, donné`,
  touches: 'touche un autre navire',
  circled: 'entourée',
  left: (lengths) =>
    lengths.length > 0 ? `Navires à trouver : ${list(lengths)}` : 'Tous les navires sont trouvés',
  line: { row: (name) => `la ligne ${name}`, column: (name) => `la colonne ${name}` },
  count: (line, total, state) =>
    `${total} dans ${line}${{ open: '', full: ', atteint', broken: ', impossible' }[state]}`,
  notFull: 'On inonde une ligne quand elle a exactement ses cases de navire.',
  hint: { ask: 'Indice', where: 'Pourquoi ?', why: 'Remplir', erase: 'Vider la case' },
  mistake: (cell, ship) =>
    `Il y a une erreur : ${cell} n’est pas ${ship ? 'une case de navire' : 'de l’eau'}.`,
  lookAt: (place) => `Regardez ${place}.`,
  lookAtShips: (length, ships) => `Où peut-on encore mettre ${theShips(length, ships)} ?`,
  why: {
    'line-full': ({ place, total }) =>
      total === 0 ? `${place} compte 0.` : `${place} a déjà son compte : ${shipCells(total)}.`,
    piece: (facts) =>
      facts.piece === 'single'
        ? `${facts.place} est un navire de 1, et aucun navire n’en touche un autre.`
        : `${facts.place} est ${piece[facts.piece]} : il continue par son côté plat, avec de l’eau sur les autres.`,
    corners: () =>
      'Les navires sont droits et ne se touchent pas : une case de navire a de l’eau aux quatre coins.',
    'line-rest': ({ place, total }) =>
      `${place} demande ${shipCells(total)}, et il lui reste tout juste la place.`,
    middle: ({ place }) =>
      `${place} est le milieu d’un navire. Bloqué dans un sens, il s’étend dans l’autre.`,
    'whole-ship': ({ place, longest }) =>
      `Le plus long navire restant fait ${count(longest, 'case')} : celui de ${place} est complet.`,
    'too-long': ({ place, longest }) =>
      `Combler le trou de ${place} ferait un navire plus long que ${longest}, le plus long qui reste.`,
    'only-place': ({ length, ships }) =>
      ships > 1
        ? `Il n’y a que ${ships} places pour ${theShips(length, ships)}.`
        : `Partout où ${theShips(length, 1)} tient encore, il couvre le même endroit.`,
    'must-grow': ({ place }) =>
      `Le navire de ${place} n’est pas complet : tous ceux qui restent et tiennent là vont plus loin.`,
    'no-fit': ({ place }) =>
      `Une partie de ${place} est hors d’atteinte : aucun des navires restants n’y tient.`,
    crowding: ({ place }) =>
      `Une case de navire à côté de ${place} y mettrait de l’eau par ses coins, et son compte deviendrait impossible.`,
    'every-place': ({ length, ships }) =>
      `Essayez chaque façon de placer ${theShips(length, ships)} : des cases sont toujours couvertes, ou toujours frôlées.`,
    'every-filling': ({ place, total }) =>
      `Essayez chaque façon de donner ${shipCells(total)} à ${place} avec les navires restants : des cases ne changent jamais.`,
    suppose: ({ place }) =>
      `Supposez le contraire en ${place} et déroulez : on finit par enfreindre les règles.`,
  },
  so: (ships, water) =>
    `Donc : ${[ships.length > 0 && `navire ${named(ships)}`, water.length > 0 && `eau ${named(water)}`].filter(Boolean).join(' ; ')}.`,
} satisfies typeof english;
