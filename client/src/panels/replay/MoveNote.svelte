<script lang="ts">
  import { formatCell, type Cell, type Rules } from '@plouf/shared';
  import type { MoveReview } from '@plouf/shared/solver';
  import { formatPower } from '../../text/names.ts';
  import { decimal, percent, r, tellReason } from '../../text/review.ts';

  /** What the solver makes of one move. */
  const { rules, review }: { rules: Rules; review: MoveReview } = $props();

  const labels = (cells: Cell[]): string => cells.map((cell) => formatCell(rules, cell)).join(', ');
  const { admiral, shots, chance, best, mistake } = $derived(review);
</script>

{#if review.wasted > 0}
  <p>{r().impossible(labels(shots.filter((shot) => shot.impossible)))}</p>
{:else if shots.length === 1 && !review.power}
  <p>{r().chance(percent(chance), percent(best))}</p>
{:else if shots.length > 0}
  <p>{r().expected(decimal(chance), decimal(best))}</p>
{/if}
{#if mistake}<p class="problem">{tellReason(rules, mistake.reason)}</p>{/if}
<p>
  <span aria-hidden="true">★</span>
  {#if mistake}
    {r().better(labels([mistake.better]), percent(mistake.betterChance))}
  {:else}
    {r().admiral('power' in admiral ? formatPower(rules, admiral) : labels(admiral.cells))}
  {/if}
</p>
{#if !review.exact}<p class="note">{r().estimate}</p>{/if}
