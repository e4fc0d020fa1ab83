<script lang="ts">
  /** A voter's side of a hunt by vote. It never has the odds of the position on show. */
  const { room }: { room: RoomState } = $props();
  const words = $derived(voteText());
  const { rules, move } = $derived(room.game);
  const ballot = untrack(() => new Ballot(room));
  const { vote, outcome } = $derived(ballot);
  const guess = $derived(new Guess(rules, drawingOf(room.game, 1, null), { onchoose: (cell) => ballot.cast(cell), changeable: true }));

  $effect(() => {
    if (move >= 0) untrack(() => void ballot.close());
  });
</script>

<StayAwake />
<Title text={words.title} />
<PositionPage>
  {#snippet top()}
    <h1>{words.where(move + 1)}</h1>
    <p role="status">
      {#if vote}
        <strong>{(ballot.isTaken ? words.taken : words.sending)(labelCell(rules, vote.cell))}</strong>
      {:else if outcome}
        {words.outcome(labelCell(rules, outcome.cell), percent(outcome.chance), percent(outcome.best))}
      {:else}
        {words.choose}
      {/if}
    </p>
  {/snippet}
  <OnePosition {guess} name={t().board.enemy} odds={null} action={words.vote} kept={vote?.cell} />
</PositionPage>
