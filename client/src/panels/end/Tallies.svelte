<script lang="ts">
  import type { Result } from '../../state/room/review/result.ts';
  import { t } from '../../text/language.svelte.ts';
  import Icon from '../common/Icon.svelte';

  /** Numbers of shots as a race to the flag: whoever needed fewer has got further. A hunt cut short has no place in it. */
  const { tallies }: { tallies: Result['tallies'] } = $props();

  const fewest = $derived(Math.min(...tallies.flatMap(({ shots, note }) => (shots && !note ? shots : []))));
</script>

<dl>
  {#each tallies as { who, shots, note }, index (index)}
    <div>
      <dt class="clip">{who}</dt>
      <dd>
        <strong>{shots === null ? '…' : t().shots(shots)}</strong>
        {#if note}
          <span class="note">{note}</span>
        {:else}
          <span class="course">
            <i style:width="{shots ? (100 * fewest) / shots : 0}%"></i>
            <span class={{ reached: shots === fewest }}><Icon name="flag" /></span>
          </span>
        {/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    --colour: var(--edge);
  }
  div:first-child {
    --colour: var(--signal);
  }
  dt {
    color: var(--soft);
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
  }
  strong {
    min-width: min(6.5rem, 100%);
    font: 600 1.4rem / 1.25 var(--serif);
  }
  .course {
    position: relative;
    flex: 1 1 1.5rem;
    margin-right: 1.5rem;
    border-radius: 1rem;
    background: var(--sunken);
  }
  i {
    display: block;
    height: 0.6rem;
    border-radius: 1rem;
    background: var(--colour);
    transition: width 0.4s;
  }
  .course span {
    position: absolute;
    top: -0.55rem;
    left: calc(100% + 0.2rem);
    color: var(--line);
  }
  .course .reached {
    color: var(--ink);
  }
  .reached :global(svg) {
    fill: var(--spark);
  }
</style>
