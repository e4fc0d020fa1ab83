import { counter, lister } from '@plouf/shared';
import type { battle as english } from '../en/battle.ts';
import { de } from './elision.ts';

const count = counter('fr');
const list = lister('fr');

export const battle: typeof english = {
  theLevel: { easy: 'le Mousse', normal: 'le Capitaine', expert: 'l’Amiral' },
  board: {
    enemy: 'Eaux ennemies',
    own: 'Votre flotte',
    fleetOf: (name) => `Flotte ${de(name)}`,
    freeSeat: 'Place libre',
    computer: 'Ordinateur',
    program: (name) => `[robot] ${name}`,
    human: (name) => `${name} (humain)`,
    online: 'en ligne',
    offline: 'hors ligne',
    placeholder: 'case',
    keys: 'Les flèches parcourent la grille, et Entrée tire.',
    salvoKeys:
      'Les flèches parcourent la grille, et Entrée ajoute ou retire une case. Le bouton Feu vient ensuite.',
    cell: {
      untried: 'inexplorée',
      empty: 'eau',
      miss: 'plouf',
      hit: 'touché',
      sunk: 'coulé',
      aimed: 'visée',
      conflict: 'en conflit',
      held: 'saisi',
      advice: 'case conseillée',
    },
    ship: (length) => `navire de ${length}`,
    radar: (found) => `radar ${found}`,
    votes: (votes) => count(votes, 'vote'),
    afloat: (afloat, all) => `${count(afloat, 'navire')} à flot sur ${all}`,
    sunkLengths: (lengths) => `${lengths.length > 1 ? 'coulés' : 'coulé'} : ${list(lengths)}`,
    sunkCount: (ships) => count(ships, 'coulé'),
  },
  told: {
    joined: (name) => `${name} a rejoint la partie.`,
    started: 'La bataille commence.',
    shot: (who, what) => `${who} : ${what}`,
    sunk: (length) => `(navire de ${length})`,
    tally: (hits, sunk) =>
      hits === 0 ? 'Tout à l’eau' : count(hits, 'touché') + (sunk > 0 ? `, ${count(sunk, 'coulé')}` : ''),
    onShip: (answer, length) => `${answer} Navire de ${length}`,
    at: (result, place) => `${result} en ${place}`,
    remembers: (fleets) =>
      `L’Amiral a retenu ${fleets > 1 ? `vos ${fleets} dernières flottes` : 'votre dernière flotte'}.`,
    offer: (name) => `${name} demande une revanche.`,
  },
  end: {
    won: 'Victoire !',
    wins: (name) => `${name} l’emporte`,
    soloBy: (name, shots) => `${name} a gagné en ${count(shots, 'coup')}`,
    soloResigned: 'La flotte s’est échappée',
    abandoned: 'Partie expirée',
    sunkIn: (shots) => `Toute la flotte coulée en ${count(shots, 'coup')}.`,
    yoursSunkIn: (shots) => `Votre flotte a été coulée en ${count(shots, 'coup')}.`,
    youResigned: 'Vous avez abandonné.',
    resigned: (name) => `${name} a abandonné.`,
    youTimedOut: 'Votre temps est écoulé.',
    timedOut: (name) => `Le temps ${de(name)} est écoulé.`,
    youLeft: 'Votre absence a trop duré.',
    left: (name) => `${name} a quitté la partie sans revenir.`,
    noShow: 'Ni partie, ni perdant',
    youNeverCame: 'Elle a commencé en votre absence.',
    neverCame: (name) => `${name} a manqué le rendez-vous.`,
    abandonedWhy: 'Personne n’a joué pendant sept jours.',
    score: 'Score',
    again: 'Rejouer',
    rematch: 'Revanche',
    accept: 'Accepter la revanche',
    offered: 'Revanche proposée…',
    lapsed: 'L’offre de revanche ne tient plus.',
    toRematch: 'Voir la revanche',
    review: 'Analyser',
  },
  logbook: {
    position: 'Position',
    unfinished: (cells) =>
      cells.length > 0 ? `Navires touchés à achever : ${list(cells)}.` : 'Aucun navire touché à achever.',
    unsure: (cells) => `Cases touchées, dont certaines de navires coulés : ${list(cells)}.`,
    powersLeft: (names) => `Pouvoirs restants : ${list(names) || 'aucun'}.`,
    moves: 'Coups',
    noMoves: 'Aucun tir pour l’instant.',
    commitments: 'Empreintes des flottes',
    commitmentsWhy: 'Chacune scelle une flotte avant le premier tir, et se vérifie à la fin.',
    record: 'Télécharger la partie',
  },
};
