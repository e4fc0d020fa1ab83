<script lang="ts">
  import type { Rules } from '@plouf/shared';
  import type { RetryCheck } from '../../state/room/review/analysis.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import { resultText } from '../../text/result.ts';
  import { percent, reviewText } from '../../text/review.ts';
  import { labelCell } from '../../text/names.ts';

  /** How good a second try was. */
  const { rules, check }: { rules: Rules; check: RetryCheck } = $props();

  const judged = $derived(check.retry);
</script>

{#if judged}
  <p class={['grade', judged.grade]}>{reviewText().grade[judged.grade]}</p>
  <p>
    {reviewText().wouldGive(
      labelCell(rules, check.cell),
      percent(judged.chance),
      judged.result ? t().answer[judged.result] : '',
    )}
  </p>
{:else if check.failed}
  <p class="problem">{resultText().failed}</p>
{/if}

<style>
  .grade {
    font-weight: 700;
  }
  .best,
  .good {
    color: var(--teal);
  }
  .poor,
  .impossible {
    color: var(--signal);
  }
</style>
