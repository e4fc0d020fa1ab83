import type { reactions as english } from '../en/reactions.ts';

export const reactions: typeof english = {
  show: 'Afficher les réactions',
  said: {
    hello: 'Ohé !',
    luck: 'Bonne chance !',
    wow: 'Joli coup !',
    close: 'Presque !',
    thanks: 'Merci !',
    again: 'On remet ça ?',
  },
};
