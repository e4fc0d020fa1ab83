import { createSubscriber } from 'svelte/reactivity';

const TICK_MS = 250;

export type Clock = {
  /** Milliseconds from some start. Setting the device's date does not move it. */
  now(): number;
  /** The same, for whatever must follow it on screen. */
  ticking(): number;
  /** Runs something later, and gives the function that calls it off. */
  after(ms: number, run: () => void): () => void;
};

export function deviceClock(): Clock {
  const subscribe = createSubscriber((update) => {
    const timer = setInterval(update, TICK_MS);
    return () => clearInterval(timer);
  });
  return {
    now: () => performance.now(),
    ticking() {
      subscribe();
      return performance.now();
    },
    after(ms, run) {
      const timer = setTimeout(run, ms);
      return () => clearTimeout(timer);
    },
  };
}

/** Gives what `work` does, or null if that takes longer than `ms`. */
export function within<Value>(clock: Clock, ms: number, work: Promise<Value>): Promise<Value | null> {
  return new Promise((resolve) => {
    const cancel = clock.after(ms, () => resolve(null));
    void work.then(resolve).finally(cancel);
  });
}
