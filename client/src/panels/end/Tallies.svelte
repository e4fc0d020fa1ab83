<script lang="ts">
  import type { Result } from '../../state/room/review/result.ts';
  import { t } from '../../text/language.svelte.ts';

  /** Numbers of shots, each over a bar of its length. */
  const { tallies }: { tallies: Result['tallies'] } = $props();

  const most = $derived(Math.max(1, ...tallies.map(({ shots }) => shots ?? 0)));
</script>

<dl class="stack rows">
  {#each tallies as { who, shots, note }, index (index)}
    <div>
      <dt>{who}</dt>
      <dd class={{ unfinished: note }} style:--share="{(100 * (shots ?? 0)) / most}%">
        <strong>{shots === null ? '…' : t().shots(shots)}</strong>
        {#if note}<span>{note}</span>{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    flex: 1 1 8rem;
    min-width: 0;
    --bar-colour: var(--edge);
  }
  div:first-child {
    --bar-colour: var(--signal);
  }
  dt,
  span {
    color: var(--soft);
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  strong {
    font: 600 1.4rem / 1.25 var(--serif);
  }
  span {
    display: inline-block;
  }
  dd::after {
    content: '';
    display: block;
    width: var(--share);
    height: 0.35rem;
    border-radius: 1rem;
    background: var(--bar-colour);
    transition: width 0.4s;
  }
  /* A hunt that was cut short fades out, so that its short bar does not read as a better score. */
  .unfinished::after {
    background: linear-gradient(90deg, var(--bar-colour) 40%, transparent);
  }
</style>
