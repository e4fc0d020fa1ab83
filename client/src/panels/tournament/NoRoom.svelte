<script lang="ts">
  import { pagePath, type Refusal } from '@plouf/shared';
  import { untrack } from 'svelte';
  import { router } from '../../state/app.ts';
  import { tellRefusal } from '../../text/headline.ts';
  import { arrivalText } from '../../text/arrival.ts';
  import { tournamentText } from '../../text/tournament.ts';
  import CodeForm from '../common/CodeForm.svelte';
  import Loading from '../common/Loading.svelte';
  import Message from '../common/Message.svelte';
  import { followGroup } from '../group/follow.ts';
  import { follow } from './follow.ts';

  /** Why a code opens no room. It may be a tournament's or a group's, and then leads there. */
  const { code, refusal }: { code: string; refusal: Refusal } = $props();

  const followed = untrack(() => (refusal.code === 'room-not-found' ? follow(() => code) : null));

  const group = untrack(() => followed && followGroup(() => code));

  $effect(() => {
    const page = followed?.tournament ? 'tournament' : group?.group && 'group';
    if (page) untrack(() => router.go(pagePath(page, code), { replace: true }));
  });
</script>

{#if refusal.code === 'sealed'}
  <Message title={tournamentText().play.sealed} text={tournamentText().play.sealedWhy} />
{:else if !followed}
  <Message title={arrivalText().closed} text={tellRefusal(refusal)} />
{:else if followed.refusal && group?.refusal}
  <Message title={arrivalText().missing} text={arrivalText().missingWhy}><CodeForm /></Message>
{:else}
  <Loading />
{/if}
