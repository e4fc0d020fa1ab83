<script lang="ts">
  import { canRematch, isBetweenPeople, other } from '@plouf/shared';
  import { roomPath } from '../../state/browser/router.svelte.ts';
  import type { RoomState } from '../../state/room/room.svelte.ts';
  import { t } from '../../text/language.svelte.ts';

  /** The way to the next game with the same players, where there can be one. */
  const { room }: { room: RoomState } = $props();

  const { game, seat } = $derived(room);
  const { end } = $derived(t());
  const plays = $derived(seat !== null || room.hasBothSeats);
  const stance = $derived(room.hasBothSeats ? 'self' : plays ? room.stance : 'watch');
  const offered = $derived(seat !== null && game.offers[seat]);
  const again = $derived.by(() => {
    if (!isBetweenPeople(game)) return end.again;
    return offered ? end.offered : seat !== null && game.offers[other(seat)] ? end.accept : end.rematch;
  });
</script>

{#if game.rematch}
  <a class="button" href={roomPath(game.rematch, stance)}>{end.toRematch}</a>
{:else if plays && canRematch(game) && !room.rivalGone}
  <button class="button main" aria-disabled={offered} onclick={() => room.act('game:rematch')}>
    {again}
  </button>
{/if}
