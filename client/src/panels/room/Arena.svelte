<script lang="ts">
  import { isRiver, type Size } from '@plouf/shared';
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';

  /**
   * The screen of a battle. The window alone decides each part's room, so nothing moves as the game goes on.
   * `even` gives both boards the same room, for a spectator.
   */
  type Props = {
    size: Size;
    even?: boolean;
    status: Snippet;
    main: Snippet;
    second?: Snippet;
    controls: Snippet;
  };
  const { size, even = false, status, main, second, controls }: Props = $props();

  const landscape = new MediaQuery('(orientation: landscape) and (min-width: 34rem)');
  const short = new MediaQuery('max-height: 33.99rem');
  const screen = $derived(!landscape.current ? 'tall' : short.current ? 'low' : 'wide');
  const boards = $derived(!second ? 'one' : even ? 'even' : 'two');
</script>

<div class={['arena', screen, boards, isRiver(size) ? 'river' : 'sea']}>
  <div class="status">{@render status()}</div>
  <div class="main">{@render main()}</div>
  <div class="controls">{@render controls()}</div>
  {#if second}<div class="second">{@render second()}</div>{/if}
</div>

<style>
  .arena {
    display: grid;
    gap: var(--space-1) var(--space-2);
    height: calc(100svh - var(--bar));
    margin-inline: auto;
    padding: var(--space-1) var(--space-3) var(--space-2);
  }
  .arena > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }
  .status {
    grid-area: status;
  }
  .main {
    grid-area: main;
  }
  .second {
    grid-area: second;
  }
  .controls {
    grid-area: controls;
    container-type: size;
  }

  .tall {
    min-height: 32.5rem;
  }
  .tall.sea.two {
    grid-template: 'status status' auto 'main main' 1fr 'second controls' max(10.5rem, 30%) / 44fr 56fr;
  }
  .tall.sea.one {
    grid-template: 'status' auto 'main' 1fr 'controls' 9rem / 100%;
  }
  .tall.sea.even {
    grid-template: 'status status' auto 'main main' 1fr 'second second' 1fr 'controls controls' 4.5rem / 1fr 1fr;
  }
  .tall.river.two {
    grid-template: 'status status' auto 'main second' 1fr 'main controls' 10.5rem / 44fr 56fr;
  }
  .tall.river.one {
    grid-template: 'status status' auto 'main controls' 1fr / 44fr 56fr;
  }
  .tall.river.even {
    grid-template: 'status status' auto 'main second' 1fr 'controls controls' 4.5rem / 1fr 1fr;
  }

  .low {
    min-height: 17rem;
  }
  .low.sea.two {
    grid-template: 'main status status' auto 'main second controls' 1fr / 100fr 42fr 58fr;
  }
  .low.sea.one {
    grid-template: 'main status' auto 'main controls' 1fr / 1fr 1fr;
  }
  .low.sea.even {
    grid-template: 'status status status' auto 'main second controls' 1fr / 3fr 3fr 2fr;
  }
  .low.river {
    grid-template: 'status status' auto 'main main' 1fr 'second controls' 8rem / 1fr 1fr;
  }
  .low.river.one {
    grid-template: 'status' auto 'main' 1fr 'controls' 5.5rem / 100%;
  }

  .wide {
    gap: var(--space-2) var(--space-6);
    max-width: max(68rem, 175svh - 28rem);
    padding-top: var(--space-3);
  }
  .wide.sea {
    grid-template: 'status status' auto 'main second' 1fr 'controls controls' 5.75rem / 1fr 1fr;
  }
  .wide.river {
    grid-template: 'status' auto 'main' 3fr 'controls' 5.75rem 'second' 2fr / 100%;
    max-height: 40rem;
  }
  .wide.river.even {
    grid-template: 'status' auto 'main' 1fr 'second' 1fr 'controls' 5.75rem / 100%;
  }
  .wide.one {
    grid-template: 'status' auto 'main' 1fr 'controls' 5.75rem / 100%;
  }
  .wide.river.one {
    max-height: 30rem;
  }
</style>
