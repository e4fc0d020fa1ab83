<script lang="ts">
  import { isRiver, type Size } from '@plouf/shared';
  import Banks from './Banks.svelte';
  import type { Drawing } from './drawing.ts';
  import Overlay from './Overlay.svelte';

  /** A board as an illustration. It is as large as fits in its parent, which must have a size. */
  const { size, drawing }: { size: Size; drawing: Drawing } = $props();

  const bank = $derived(isRiver(size) ? 0.62 : 0);
  const tall = $derived(size.height + 2 * bank);
</script>

<div class="holder" aria-hidden="true">
  <div class="picture" style:--cell="min(100cqw / {size.width}, 100cqh / {tall})">
    {#if bank}<Banks cells={size.width} {bank} />{/if}
    <div
      class={['sea', { open: !bank }]}
      style:width="calc(var(--cell) * {size.width})"
      style:height="calc(var(--cell) * {size.height})"
      style:margin-block="calc(var(--cell) * {bank})"
    >
      <Overlay {size} {drawing} />
    </div>
  </div>
</div>

<style>
  .holder {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    container-type: size;
  }
  .picture {
    position: relative;
    overflow: hidden;
    border-radius: 0.3rem;
    box-shadow: 0 0 0 1px var(--edge);
  }
  .sea {
    position: relative;
  }
  .open {
    background:
      linear-gradient(var(--water-line) 1px, transparent 0) 0 -0.5px / var(--cell) var(--cell),
      linear-gradient(90deg, var(--water-line) 1px, transparent 0) -0.5px 0 / var(--cell) var(--cell),
      radial-gradient(120% 120% at 30% 20%, var(--water) 35%, var(--water-deep));
  }
</style>
