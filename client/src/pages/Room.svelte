<script lang="ts">
  import { untrack } from 'svelte';
  import CodeForm from '../panels/common/CodeForm.svelte';
  import Lazy from '../panels/common/Lazy.svelte';
  import Loading from '../panels/common/Loading.svelte';
  import Message from '../panels/common/Message.svelte';
  import Battle from '../panels/battle/Battle.svelte';
  import Setup from '../panels/setup/Setup.svelte';
  import Logbook from '../panels/battle/Logbook.svelte';
  import { router, services } from '../state/app.ts';
  import { newName } from '../state/session/identity.svelte.ts';
  import { RoomState } from '../state/room/room.svelte.ts';
  import { roomPath, type Stance } from '../state/browser/router.svelte.ts';
  import { t } from '../text/language.svelte.ts';

  const { code, stance }: { code: string; stance: Stance } = $props();

  const room = untrack(
    () => new RoomState(services, code, stance, stance !== 'watch' && router.arrival !== null),
  );
  const { game, seat } = $derived(room);
  const ended = $derived(game.phase === 'ended');
  const started = $derived(game.events.some(({ type }) => type === 'started'));
  const joinsAsGuest = $derived(
    stance === 'guest' && room.status === 'ready' && seat === null && game.phase === 'waiting',
  );
  let reviewing = $state(false);
  /** Whoever saw the battle keeps its boards at the end; anyone else gets the replay. */
  const replays = $derived(
    ended && (reviewing || room.found?.phase === 'ended' || (seat === null && stance !== 'watch')),
  );

  $effect(() => untrack(() => room.follow()));
  $effect(() => {
    if (joinsAsGuest) untrack(() => room.sit(newName()));
  });
  $effect(() => {
    if (!game.rematch || room.found?.rematch) return;
    const path = roomPath(game.rematch, seat === null ? 'watch' : stance);
    untrack(() => router.go(path, { arrival: 'seated' }));
  });
</script>

{#if room.status === 'missing'}
  <Message title={t().join.missing} text={t().join.missingWhy}><CodeForm /></Message>
{:else if room.status === 'loading' || joinsAsGuest}
  <Loading />
{:else if ended && !started}
  <Lazy load={() => import('../panels/end/Unplayed.svelte')} props={{ room }} />
{:else if replays}
  <Lazy load={() => import('../panels/replay/Replay.svelte')} props={{ room, reviewing }} />
{:else if seat === null && stance !== 'watch'}
  <Lazy load={() => import('../panels/setup/JoinScreen.svelte')} props={{ room }} />
{:else if seat !== null && !started}
  <Setup {room} {seat} />
{:else}
  <Battle {room} onreview={() => (reviewing = true)} />
  <Logbook {room} />
{/if}
