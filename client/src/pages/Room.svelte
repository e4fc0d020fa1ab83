<script lang="ts">
  import { isBetweenPeople } from '@plouf/shared';
  import { untrack } from 'svelte';
  import Lazy from '../panels/common/Lazy.svelte';
  import Loading from '../panels/common/Loading.svelte';
  import Battle from '../panels/battle/Battle.svelte';
  import Setup from '../panels/setup/Setup.svelte';
  import Logbook from '../panels/battle/Logbook.svelte';
  import ReactionButton from '../panels/status/ReactionButton.svelte';
  import { router, services } from '../state/app.ts';
  import { newName } from '../state/session/identity.svelte.ts';
  import { RoomState } from '../state/room/room.svelte.ts';
  import { followsRematch, joinsAsGuest, screenOf } from '../state/room/screen.ts';
  import { roomPath, type Stance } from '../state/browser/router.svelte.ts';

  const { code, stance }: { code: string; stance: Stance } = $props();

  const room = untrack(
    () => new RoomState(services, code, stance, stance !== 'watch' && router.arrival !== null),
  );
  const { game } = $derived(room);
  let reviewing = $state(false);
  const screen = $derived(screenOf(game, room, reviewing));
  const sits = $derived(joinsAsGuest(game, room));
  const rematch = $derived(followsRematch(game, room, screen) ? game.rematch : null);

  $effect(() => untrack(() => room.follow()));
  $effect(() => {
    if (sits) untrack(() => room.sit(newName()));
  });
  $effect(() => {
    if (rematch) untrack(() => router.go(roomPath(rematch, stance), { arrival: 'seated' }));
  });
</script>

{#snippet content()}
  {#if screen === 'missing' && room.refusal}
    <Lazy load={() => import('../panels/tournament/NoRoom.svelte')} props={{ code, refusal: room.refusal }} />
  {:else if screen === 'loading'}
    <Loading />
  {:else if screen === 'unplayed'}
    <Lazy load={() => import('../panels/setup/Unplayed.svelte')} props={{ room }} />
  {:else if screen === 'replay'}
    <Lazy load={() => import('../panels/replay/Replay.svelte')} props={{ room, reviewing }} />
  {:else if screen === 'join'}
    <Lazy load={() => import('../panels/setup/JoinScreen.svelte')} props={{ room }} />
  {:else if screen === 'setup' && room.seat !== null}
    <Setup {room} seat={room.seat} />
  {:else}
    <Battle {room} onreview={() => (reviewing = true)} />
    <Logbook {room} />
  {/if}
{/snippet}

{#if isBetweenPeople(game) && game.players[1] && (screen === 'setup' || screen === 'battle')}
  <ReactionButton {room} />
{/if}
{#if game.tournament}
  <Lazy load={() => import('../panels/tournament/InTournament.svelte')} props={{ room, children: content }} />
{:else}
  {@render content()}
{/if}
