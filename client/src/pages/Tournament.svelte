<script lang="ts">
  import { pagePath } from '@plouf/shared';
  import { untrack } from 'svelte';
  import CodeForm from '../panels/common/CodeForm.svelte';
  import Loading from '../panels/common/Loading.svelte';
  import Message from '../panels/common/Message.svelte';
  import Title from '../panels/common/Title.svelte';
  import Challenge from '../panels/tournament/Challenge.svelte';
  import { follow } from '../panels/tournament/follow.ts';
  import Projector from '../panels/tournament/host/Projector.svelte';
  import PlayerPage from '../panels/tournament/PlayerPage.svelte';
  import Results from '../panels/tournament/results/Results.svelte';
  import { router } from '../state/app.ts';
  import { tournamentText, titleOf } from '../text/tournament.ts';

  const { code }: { code: string } = $props();

  const followed = follow(() => code);
  const { tournament, step, me } = $derived(followed);
  const { play } = $derived(tournamentText());
  const known = $derived(tournament !== null);

  $effect(() => {
    if (!known) return;
    untrack(() => {
      if (tournament?.day) router.go(pagePath('daily'), { replace: true });
      else if (step === 'resume' && !me.host && !location.search.includes('ranking')) followed.seek();
    });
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
  {#if tournament.challenge}
    <Challenge {followed} {tournament} />
  {:else if tournament.phase === 'closed'}
    <Results {followed} {tournament} />
  {:else if me.host}
    <Projector {followed} {tournament} />
  {:else}
    <PlayerPage {followed} {tournament} />
  {/if}
{/if}
