<script lang="ts">
  import type { Tournament } from '@plouf/shared';
  import { untrack } from 'svelte';
  import type { FollowedGroup } from '../state/group/followed.svelte.ts';
  import type { FollowedTournament } from '../state/tournament/followed.svelte.ts';
  import Challenge from '../panels/tournament/Challenge.svelte';
  import Projector from '../panels/projector/Projector.svelte';
  import PlayerPage from '../panels/tournament/PlayerPage.svelte';
  import Results from '../panels/results/Results.svelte';

  /** What a tournament shows to this visitor. `inGroup` comes with a round. */
  type Props = { followed: FollowedTournament; tournament: Tournament; inGroup?: FollowedGroup };
  const { followed, tournament, inGroup }: Props = $props();

  const { step, me } = $derived(followed);
  const isMember = $derived(Boolean(inGroup?.member));

  // A member has a name already, so there is nothing to ask. Anyone's link leads back to their unfinished game.
  $effect(() => {
    if (step === 'join' && isMember && !me.host) untrack(() => void followed.join());
  });
  untrack(
    () =>
      step === 'resume' &&
      !me.host &&
      !location.search.includes('ranking') &&
      queueMicrotask(() => followed.seek()),
  );
</script>

{#if tournament.challenge}
  <Challenge {followed} {tournament} />
{:else if tournament.phase === 'closed'}
  <Results {followed} {tournament} />
{:else if me.host}
  <Projector {followed} {tournament} group={inGroup?.group ?? null} />
{:else}
  <PlayerPage {followed} {tournament} />
{/if}
