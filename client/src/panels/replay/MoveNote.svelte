<script lang="ts">
  import { formatCell, type Cell, type Rules } from '@plouf/shared';
  import type { MoveReview } from '@plouf/shared/solver';
  import { t } from '../../text/language.svelte.ts';
  import { decimal, percent, r } from '../../text/review.ts';

  /** What the solver makes of one move. */
  const { rules, review }: { rules: Rules; review: MoveReview } = $props();

  const labels = (cells: Cell[]): string => cells.map((cell) => formatCell(rules, cell)).join(', ');
  const { admiral, shots, chance, best } = $derived(review);
</script>

{#if review.wasted > 0}
  <p class="problem">{r().impossible(labels(shots.filter((shot) => shot.impossible)))}</p>
{:else if shots.length === 1 && !review.power}
  <p>{r().chance(percent(chance), percent(best))}</p>
{:else if shots.length > 0}
  <p>{r().expected(decimal(chance), decimal(best))}</p>
{/if}
<p>
  <span aria-hidden="true">★</span>
  {r().admiral(
    'power' in admiral ? `${t().power[admiral.power]} ${labels([admiral.cell])}` : labels(admiral.cells),
  )}
</p>
{#if !review.exact}<p class="note">{r().estimate}</p>{/if}
