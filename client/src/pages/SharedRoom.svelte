<script lang="ts">
  import { untrack } from 'svelte';
  import Battle from '../panels/battle/Battle.svelte';
  import Lazy from '../panels/common/Lazy.svelte';
  import Loading from '../panels/common/Loading.svelte';
  import SharedBattle from '../panels/device/SharedBattle.svelte';
  import SharedSetup from '../panels/device/SharedSetup.svelte';
  import { connection, device, identity, openConnection, router, services } from '../state/app.ts';
  import { lifetime } from '../state/browser/lifetime.ts';
  import { isOnDevice, roomPath } from '../state/browser/routes.ts';
  import { openSharedRoom } from '../state/room/both-seats.ts';
  import { followsRematch, screenOf } from '../state/room/screen.ts';
  import type { Link } from '../state/session/connection.svelte.ts';
  import { setSharedRoom } from '../state/session/shared-rooms.ts';

  /** A duel of two players on one device. */
  const { code }: { code: string } = $props();

  const linksTo = (room: string): [Link, Link] =>
    isOnDevice(room)
      ? [device.linkFor(0), device.linkFor(1)]
      : [connection, openConnection(identity.guestToken, lifetime())];
  const room = untrack(() => openSharedRoom(services, linksTo(code), code));
  const { game } = $derived(room);
  let reviewing = $state(false);
  const screen = $derived(screenOf(game, room, reviewing));

  $effect(() => untrack(() => room.follow()));
  $effect(() => {
    const { rematch } = game;
    if (!rematch) return;
    setSharedRoom(services, rematch, true);
    if (followsRematch(game, room, screen)) untrack(() => router.go(roomPath(rematch)));
  });
  $effect(() => {
    // The room is gone, or somebody else has its second seat. The ordinary page says which.
    if (screen !== 'missing' || isOnDevice(code)) return;
    setSharedRoom(services, code, false);
    untrack(() => router.go(roomPath(code), { replace: true }));
  });
</script>

{#if screen === 'missing' && isOnDevice(code)}
  <Lazy load={() => import('./Missing.svelte')} props={{}} />
{:else if screen === 'loading' || screen === 'missing'}
  <Loading />
{:else if screen === 'unplayed'}
  <Lazy load={() => import('../panels/setup/Unplayed.svelte')} props={{ room }} />
{:else if screen === 'replay'}
  <Lazy load={() => import('../panels/replay/Replay.svelte')} props={{ room, reviewing }} />
{:else if !game.started}
  <SharedSetup {room} />
{:else}
  {#if game.ending}<Battle {room} onreview={() => (reviewing = true)} />{:else}<SharedBattle {room} />{/if}
  <Lazy load={() => import('../panels/battle/Logbook.svelte')} props={{ room }} inline />
{/if}
