import type { reactions as english } from '../en/reactions.ts';

export const reactions: typeof english = {
  title: 'Réactions',
  show: 'Afficher les réactions',
  said: {
    hello: 'Ohé !',
    luck: 'Bonne chance !',
    wow: 'Joli coup !',
    close: 'C’était moins une !',
    thanks: 'Merci pour la partie !',
    again: 'On remet ça ?',
  },
};
