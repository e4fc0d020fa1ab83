import type english from '../en/slow.ts';

export default {
  how: 'Chacun joue quand il peut. Personne n’a besoin de rester en ligne.',
  long: 'Ces règles demandent une quarantaine de tours chacun, soit des mois à ce rythme. D’autres vont plus vite :',
  choose: (preset) => `Jouer en ${preset}`,
  next: 'Partie suivante',
  tell: 'Lui dire que c’est son tour',
  tellWhy: 'Plouf n’envoie aucun message. Transmettez ce lien comme vous voulez : il ouvre la partie.',
  link: 'Lien de la partie',
  offered: 'Revanche proposée',
} satisfies typeof english;
