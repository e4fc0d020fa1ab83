<script lang="ts">
  import { pagePath } from '@plouf/shared';
  import { untrack, type Snippet } from 'svelte';
  import { router } from '../../state/app.ts';
  import type { FollowedGroup } from '../../state/group/followed.svelte.ts';
  import { groupText } from '../../text/group.ts';
  import { isolate } from '../../text/names.ts';
  import Loading from '../common/Loading.svelte';
  import { followGroup } from './follow.ts';

  /**
   * Whatever belongs to a group. It says who is sitting here, if `named`, and asks first when that may be somebody
   * else. While `isIdle`, a round that begins takes the member to it. `onplace` hears that the place was taken or lost.
   */
  type Props = {
    code: string;
    isIdle: boolean;
    named: boolean;
    onplace?: () => unknown;
    children: Snippet<[FollowedGroup]>;
  };
  const { code, isIdle, named, onplace, children }: Props = $props();

  const followed = followGroup(() => code);
  const { sitting } = followed;
  const { member } = $derived(followed);
  const memberId = $derived(member?.id);
  const words = $derived(groupText().sitting);
  let knownId = untrack(() => memberId);

  followed.isIdle = () => isIdle;
  untrack(() => sitting.check());
  $effect(() => {
    if (memberId !== knownId) untrack(() => onplace?.());
    knownId = memberId;
  });

  async function release(): Promise<void> {
    if ((await followed.order('group:release', {})) && router.route.page !== 'group')
      router.go(pagePath('group', code), { replace: true });
  }
</script>

<svelte:window
  onpointerdowncapture={() => sitting.touch()}
  onkeydowncapture={() => sitting.touch()}
  onfocus={() => sitting.check()}
/>
{#if !followed.group && !followed.refusal}
  <Loading />
{:else if member && sitting.inDoubt}
  <div class="page">
    <div class="card stack">
      <h1>{words.ask(isolate(member.name))}</h1>
      <p>{words.why}</p>
      <button class="button main" onclick={release}>{words.notMe}</button>
      <button class="button" onclick={() => sitting.begin('shared')}>{words.yes}</button>
      <button class="button" onclick={() => sitting.begin('own')}>{words.mine}</button>
    </div>
  </div>
{:else}
  {#if member && named}
    <p class="row who">
      <strong>{words.youAre(isolate(member.name))}</strong><button class="button small" onclick={release}>
        {words.notMe}
      </button>
    </p>
  {/if}
  {@render children(followed)}
{/if}

<style>
  .page {
    max-width: 28rem;
  }
  .who {
    justify-content: center;
    padding: var(--space-1) var(--space-3);
    background: var(--tint);
    overflow-wrap: anywhere;
  }
</style>
