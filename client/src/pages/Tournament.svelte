<script lang="ts">
  import { untrack } from 'svelte';
  import CodeForm from '../panels/common/CodeForm.svelte';
  import Loading from '../panels/common/Loading.svelte';
  import Message from '../panels/common/Message.svelte';
  import Title from '../panels/common/Title.svelte';
  import InGroup from '../panels/group/InGroup.svelte';
  import { follow, rankingPath } from '../panels/tournament/follow.ts';
  import TournamentScreen from './TournamentScreen.svelte';
  import { router } from '../state/app.ts';
  import { tournamentText, titleOf } from '../text/tournament.ts';

  const { code }: { code: string } = $props();

  const followed = follow(() => code);
  const { tournament, step, me } = $derived(followed);
  const { play } = $derived(tournamentText());

  $effect(() => {
    if (tournament?.day) untrack(() => router.go(rankingPath(tournament), { replace: true }));
  });
</script>

{#if followed.refusal && followed.refusal.code !== 'removed'}
  <Message title={play.missing} text={play.missingWhy}><CodeForm /></Message>
{:else if followed.refusal || (step === 'removed' && !me.host)}
  <Message title={play.removed} text={play.removedWhy} />
{:else if !tournament || tournament.day}
  <Loading />
{:else}
  <Title text={titleOf(tournament)} />
  {#if tournament.group}
    <InGroup
      code={tournament.group}
      isIdle={step === 'closed' || step === 'done'}
      named={!me.host}
      onplace={() => followed.refresh()}
    >
      {#snippet children(inGroup)}<TournamentScreen {followed} {tournament} {inGroup} />{/snippet}
    </InGroup>
  {:else}
    <TournamentScreen {followed} {tournament} />
  {/if}
{/if}
