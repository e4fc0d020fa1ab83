<script lang="ts">
  import type { Rules } from '@plouf/shared';
  import Board from '../../board/Board.svelte';
  import type { Drawing } from '../../board/drawing.ts';
  import { fitBoard } from '../../board/fit.ts';
  import { nameCells } from '../../text/cells.ts';

  /** A board to be read, as large as the room that it is given. */
  type Props = { rules: Rules; drawing: Drawing; name: string; names?: string[] };
  const { rules, drawing, name, names = nameCells(rules, drawing, false) }: Props = $props();

  let width = $state(0);
  let height = $state(0);
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}<Board
      size={rules}
      fit={fitBoard(rules, { width, height }, false)}
      {drawing}
      {name}
      {names}
    />{/if}
</div>

<style>
  div {
    display: grid;
    place-content: center;
    contain: size;
  }
</style>
