import type { Reaction } from '@plouf/shared';

export default {
  show: 'Show reactions',
  said: {
    hello: 'Ahoy!',
    luck: 'Good luck!',
    wow: 'What a shot!',
    close: 'So close!',
    thanks: 'Thank you!',
    again: 'One more?',
  } satisfies Record<Reaction, string>,
};
