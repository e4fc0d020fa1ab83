<script lang="ts">
  import { other } from '@plouf/shared';
  import { services } from '../../state/app.ts';
  import { History } from '../../state/session/history.svelte.ts';
  import { lifetime } from '../../state/browser/lifetime.ts';
  import type { RoomState } from '../../state/room/room.svelte.ts';
  import { roomPath } from '../../state/browser/router.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import Icon from '../common/Icon.svelte';
  import Proof from './Proof.svelte';

  /** What to do once a game is over. */
  const { room, onreview }: { room: RoomState; onreview?: () => void } = $props();

  const { game, seat } = $derived(room);
  const { end } = $derived(t());
  const offered = $derived(seat !== null && game.offers[seat]);
  const again = $derived.by(() => {
    if (game.mode !== 'duel') return end.again;
    return offered ? end.offered : seat !== null && game.offers[other(seat)] ? end.accept : end.rematch;
  });

  const history = new History(services, lifetime());
  const soloWin = $derived(game.mode === 'solo' && seat !== null && game.ending?.winner === seat);
  const record = $derived(history.totals.some(({ bestRoom, wins }) => bestRoom === room.code && wins > 1));
  $effect(() => {
    if (soloWin) void history.loadMore();
  });
</script>

<div class="over">
  <div class="actions">
    {#if game.rematch}
      <a class="button" href={roomPath(game.rematch, seat === null ? 'watch' : room.stance)}>
        {end.toRematch}
      </a>
    {:else if seat !== null}
      <button class="button main" aria-disabled={offered} onclick={() => room.act('game:rematch')}>
        {again}
      </button>
    {/if}
    {#if onreview}<button class="button" onclick={onreview}><Icon name="chart" />{end.review}</button>{/if}
  </div>
  <div class="row" role="status">
    {#if record}<strong class="tag"><Icon name="star" /> {end.best}</strong>{/if}
    <Proof {room} />
  </div>
</div>

<style>
  .over {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    place-content: center;
    justify-items: center;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: center;
    width: min(100%, 28rem);
  }
  .button {
    flex: 1 1 8rem;
    max-width: 16rem;
  }
  .row {
    justify-content: center;
    max-width: 100%;
  }
  .tag {
    background: var(--spark);
    color: #4a2a00;
    white-space: normal;
  }
  @container (height < 9rem) and (width < 17rem) {
    .over,
    .actions {
      gap: var(--space-1);
    }
    .button {
      min-height: 2.25rem;
    }
  }
</style>
