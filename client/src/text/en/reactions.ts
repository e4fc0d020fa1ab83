import type { Reaction } from '@plouf/shared';

export const reactions = {
  title: 'Reactions',
  show: 'Show reactions',
  said: {
    hello: 'Ahoy!',
    luck: 'Good luck!',
    wow: 'What a shot!',
    close: 'That was close!',
    thanks: 'Good game, thanks!',
    again: 'One more?',
  } satisfies Record<Reaction, string>,
};
