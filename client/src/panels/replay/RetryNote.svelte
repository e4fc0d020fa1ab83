<script lang="ts">
  import type { Rules } from '@plouf/shared';
  import type { RetryCheck } from '../../state/room/review/analysis.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import { resultText } from '../../text/result.ts';
  import { percent, reviewText, tellReason } from '../../text/review.ts';
  import { labelCell } from '../../text/names.ts';

  /** How good a second try was. There is no `check` until a cell is picked. */
  const { rules, check }: { rules: Rules; check: RetryCheck | null } = $props();

  const judged = $derived(check?.retry);
</script>

{#if check && judged}
  <p class={['grade', judged.grade]}>{reviewText().grade[judged.grade]}</p>
  <p>
    {reviewText().wouldGive(
      labelCell(rules, check.cell),
      percent(judged.chance),
      judged.result ? t().answer[judged.result] : '',
    )}
  </p>
  {#if judged.reason}<p>{tellReason(rules, judged.reason)}</p>{/if}
{:else if check?.failed}
  <p class="problem">{resultText().failed}</p>
{:else if judged === null}
  <p>{reviewText().retryTried}</p>
{:else if !check}
  <p>{reviewText().retryPrompt}</p>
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
