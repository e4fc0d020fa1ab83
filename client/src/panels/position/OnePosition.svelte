<script lang="ts">
  import { isRiver, type Cell } from '@plouf/shared';
  import type { Drawing, Handlers } from '../../board/drawing.ts';
  import HeatLegend from '../../board/HeatLegend.svelte';
  import type { Guess } from '../../state/room/review/guess.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import { labelCell } from '../../text/names.ts';
  import { percent, reviewText } from '../../text/review.ts';
  import BoardPanel from '../battle/BoardPanel.svelte';

  /** A position with no odds, a choice, then the odds. It fills its parent, which must have a height. */
  type Props = {
    guess: Guess;
    /** The name of the grid. */
    name: string;
    /** `odds[y][x]`, or null while they are being counted. They and the `advice` show once the guess allows. */
    odds: number[][] | null;
    advice?: Cell[];
    votes?: Drawing['votes'];
  };
  const { guess, name, odds, advice = [], votes = [] }: Props = $props();

  const id = $props.id();
  let field = $state<HTMLInputElement>();
  const { rules, aimed, choice } = $derived(guess);
  const { firing, board } = $derived(t());
  const drawing = $derived({
    ...guess.drawing,
    aimed,
    votes,
    ...(guess.showsOdds && { heat: odds, advice }),
  });
  const on: Handlers = { pick: (cell, gesture) => guess.pick(cell, gesture), type: () => field?.select() };

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    guess.submit();
    if (!guess.choice) field?.select();
  }
</script>

<div class="position">
  <BoardPanel
    {rules}
    {drawing}
    {name}
    hidden
    playable
    live={!choice}
    help={choice ? undefined : board.keys}
    on={choice ? undefined : on}
  />
  <div class="below">
    {#if !choice}
      <form {onsubmit}>
        <input
          bind:this={field}
          class="field"
          aria-label={firing.cell}
          aria-describedby={id}
          placeholder={board.placeholder}
          inputmode={isRiver(rules) ? 'numeric' : 'text'}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          bind:value={guess.typed}
        />
        <button class={['button small', { main: aimed[0] }]}>
          {aimed[0] ? firing.fireAt(labelCell(rules, aimed[0])) : firing.fire}
        </button>
      </form>
    {/if}
    <p {id} class="note problem" role="status">{guess.problem}</p>
    {#if !guess.problem}<HeatLegend label={reviewText().legend} {drawing} format={percent} />{/if}
  </div>
</div>

<style>
  .position {
    display: grid;
    grid-template: minmax(0, 1fr) 3.9rem / 100%;
    gap: var(--space-1);
    height: 100%;
  }
  .below {
    display: flex;
    flex-direction: column;
    align-items: center;
    text-align: center;
  }
  form {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: var(--space-1);
    width: min(100%, 18rem);
    margin-block: 2px;
  }
  input {
    min-height: 2.25rem;
    text-align: center;
  }
  p {
    line-height: 1.15;
  }
</style>
