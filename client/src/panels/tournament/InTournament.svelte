<script lang="ts">
  import type { Tournament } from '@plouf/shared';
  import { untrack, type Snippet } from 'svelte';
  import type { RoomState } from '../../state/room/room.svelte.ts';
  import { tournamentText } from '../../text/tournament.ts';
  import Loading from '../common/Loading.svelte';
  import Message from '../common/Message.svelte';
  import InGroup from '../group/InGroup.svelte';
  import { follow } from './follow.ts';
  import Strip from './Strip.svelte';

  /** A room's screen, under its tournament's strip and rules. */
  const { room, children }: { room: RoomState; children: Snippet } = $props();

  const followed = follow(() => room.game.tournament, { brief: true });
  const { tournament } = $derived(followed);
  const over = $derived(room.log.latest.phase === 'ended');

  $effect.pre(() => {
    room.typedOnly = tournament?.typed ?? false;
  });

  const closed = $derived(tournament?.phase === 'closed');
  $effect(() => {
    if (closed) untrack(() => room.sealed && room.refresh());
  });
  $effect(() => {
    if (over) untrack(() => followed.room === room.code && void followed.refresh());
  });
</script>

{#snippet screen(shown: Tournament)}
  <div class="outer">
    <Strip {followed} tournament={shown} {room} />
    <div class="inner">{@render children()}</div>
  </div>
{/snippet}

{#if followed.step === 'removed' && room.seat !== null}
  <Message title={tournamentText().play.removed} text={tournamentText().play.removedWhy} />
{:else if tournament?.group}
  <InGroup code={tournament.group} isIdle={closed} named={false}>{@render screen(tournament)}</InGroup>
{:else if tournament}
  {@render screen(tournament)}
{:else if followed.refusal}
  {@render children()}
{:else}
  <Loading />
{/if}

<style>
  /* Screens take the window less `--bar`. A variable cannot be defined from itself, hence two steps. */
  .outer {
    --strip: 1.6rem;
    --above: calc(var(--bar) + var(--strip));
  }
  .inner {
    --bar: var(--above);
  }
  @media (width >= 48rem) and (height >= 34rem) {
    .outer {
      --strip: 2rem;
    }
  }
</style>
