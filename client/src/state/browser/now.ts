import { createSubscriber } from 'svelte/reactivity';

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, 250);
  return () => clearInterval(timer);
});

/** The time, for whatever must follow it. It ticks only while something does. */
export function now(): number {
  subscribe();
  return Date.now();
}
