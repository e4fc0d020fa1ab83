<script lang="ts">
  import { pagePath, type Refusal } from '@plouf/shared';
  import { untrack } from 'svelte';
  import { connection, router } from '../../state/app.ts';
  import { lifetime } from '../../state/browser/lifetime.ts';
  import { groupText } from '../../text/group.ts';
  import { tellRefusal } from '../../text/headline.ts';
  import CodeForm from '../common/CodeForm.svelte';
  import Loading from '../common/Loading.svelte';
  import Message from '../common/Message.svelte';
  import { dropGroup, sittingIn } from './follow.ts';

  /** Takes the place of a pass that was typed or scanned, and goes to its group. */
  const { pass }: { pass: string } = $props();

  const signal = lifetime();
  const words = $derived(groupText().pass);
  let refusal = $state.raw<Refusal | null>(null);

  async function take(): Promise<void> {
    dropGroup();
    const ack = await connection.send('group:join', { pass }, signal);
    if (!ack?.ok) return void (refusal = ack?.error ?? null);
    sittingIn(ack.group.code).begin('shared');
    const round = ack.group.rounds.find(({ phase }) => phase !== 'closed');
    router.go(pagePath('group', ack.group.code), { replace: router.route.page === 'group' });
    if (round && !ack.me.host) router.go(pagePath('tournament', round.code));
  }

  untrack(() => void take());
</script>

{#if refusal}
  <Message
    title={words.wrong}
    text={refusal.code === 'group-not-found' ? words.wrongWhy : tellRefusal(refusal)}
  >
    <CodeForm />
  </Message>
{:else}
  <Loading />
{/if}
