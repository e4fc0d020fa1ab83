<script lang="ts">
  import { allCells, formatColumn, isRiver, type Rules } from '@plouf/shared';
  import Axes from '../../board/Axes.svelte';
  import { lessonsText } from '../../text/lessons.ts';

  /** A pupil's sheet, which prints on a page of its own. With `rules`, it has their empty grid. */
  const { title, tasks, rules }: { title: string; tasks: string[]; rules?: Rules } = $props();
  const words = $derived(lessonsText());
  let width = $state(0);
  const cell = $derived(
    rules ? Math.floor(Math.min(Math.min(width, 600) / (rules.width + 1), 300 / rules.height, 48)) : 0,
  );
</script>

<section class="card stack">
  <div class="row top">
    <h2>{words.worksheet} · {title}</h2>
    <p>{words.name}</p>
  </div>
  <div bind:clientWidth={width} aria-hidden="true">
    {#if rules && cell > 0}
      <div
        class={['grid', { squared: !rules.axes }]}
        style:--cell="{cell}px"
        style:width="{cell * rules.width}px"
        style:height="{cell * rules.height}px"
      >
        {#if rules.axes}<Axes size={rules} {cell} reach={cell / 2} />{/if}
        {#each isRiver(rules) ? allCells(rules) : [] as { x } (x)}<span>{formatColumn(rules, x)}</span>{/each}
      </div>
    {/if}
  </div>
  <ol style:--answer={rules ? '2.6rem' : '7rem'}>
    {#each tasks as task (task)}<li>{task}</li>{/each}
  </ol>
</section>

<style>
  .top {
    justify-content: space-between;
  }

  .top p {
    flex: 0 1 15rem;
    border-bottom: 1px dotted;
  }

  .grid {
    --water-line: var(--edge);

    position: relative;
    display: flex;
    align-items: end;
    margin: var(--space-5) auto;
  }

  .grid span {
    flex: 1;
    font-size: calc(var(--cell) * 0.45);
    line-height: 0;
    text-align: center;
  }

  .squared {
    border: solid var(--ink);
    border-width: 0 1px 1px 0;
    background:
      linear-gradient(var(--ink) 1px, transparent 0) 0 0 / var(--cell) var(--cell),
      linear-gradient(90deg, var(--ink) 1px, transparent 0) 0 0 / var(--cell) var(--cell);
    box-sizing: content-box;
    print-color-adjust: exact;
  }

  ol {
    list-style: decimal inside;
  }

  li {
    margin-bottom: var(--space-3);
    padding-bottom: var(--answer);
    border-bottom: 1px dotted var(--edge);
    break-inside: avoid;
  }

  @media print {
    section {
      padding: 0;
      border: 0;
      break-before: page;
    }
  }
</style>
