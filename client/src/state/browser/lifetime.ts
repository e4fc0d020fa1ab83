import { onDestroy } from 'svelte';

/** A signal that aborts when the component being set up leaves the page. */
export function lifetime(): AbortSignal {
  const controller = new AbortController();
  onDestroy(() => controller.abort());
  return controller.signal;
}
