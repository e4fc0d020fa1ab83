<script lang="ts">
  import { isComputer, other, owes, SEATS, type Seat } from '@plouf/shared';
  import type { Deadline } from '../../state/deadline.svelte.ts';
  import type { RoomState } from '../../state/room.svelte.ts';
  import { roomPath, router } from '../../state/router.svelte.ts';
  import { lastMove } from '../../state/waters.ts';
  import { t } from '../../text/language.svelte.ts';
  import { formatTime, nameOf, whoIs } from '../../text/names.ts';
  import { bestResult, sumUpMove, tellEnding } from '../../text/narrate.ts';

  /** The status's second line: an absence if there is one, else the latest news. */
  const { room, deadline }: { room: RoomState; deadline: Deadline } = $props();

  const { game, seat, presence } = $derived(room);
  const { status } = $derived(t());
  const others = $derived(SEATS.filter((each) => each !== seat && game.players[each] !== null));
  const absent = $derived(others.find((each) => !isComputer(game, each) && !presence.online[each]));
  const order = $derived<Seat[]>(seat === 1 ? [1, 0] : [0, 1]);
  const moves = $derived(order.flatMap((each) => lastMove(game, each) ?? []));
  const awaited = $derived(seat !== null && !owes(game, seat) && owes(game, other(seat)));
  const quick = router.arrival === 'quick';
  const clocked = $derived(game.rules.turnSeconds !== null);

  function showNextStep(): void {
    const card = document.getElementById('next-step');
    card?.scrollIntoView({ block: 'center' });
    card?.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

{#if game.phase === 'ended'}
  <p class="clip">{tellEnding(game, seat)[1]}</p>
{:else if absent !== undefined && game.phase !== 'waiting'}
  {#if deadline.hostIsAway}
    <p class="long">{status.hostAway(nameOf(game, absent))}</p>
  {:else if deadline.canClaim && !clocked}
    <p class="clip">{status.offline(nameOf(game, absent))}</p>
    <button class="button main" onclick={() => room.act('game:claim')}>{status.claim}</button>
  {:else if awaited && !clocked && deadline.msLeft !== null}
    <p class="long problem">{status.claimIn(formatTime(deadline.msLeft))}</p>
  {:else}
    <p class="clip problem">{status.offline(nameOf(game, absent))}</p>
  {/if}
{:else if game.phase === 'waiting'}
  {#if seat === null}<a href={roomPath(room.code)}>{status.takeSeat}</a>{:else}<p class="clip">
      {quick ? `${t().invite.searching}…` : status.nobodyYet}
    </p>
    {#if !room.fleet}<button class="button main jump" onclick={showNextStep}>
        {quick ? t().invite.options : t().invite.jump}
      </button>{/if}{/if}
{:else if game.phase === 'placing'}
  {#each others as each (each)}
    <p class="clip">{(owes(game, each) ? status.isPlacing : status.isReady)(nameOf(game, each))}</p>
  {/each}
{:else}
  {#each moves as move (move.seq)}
    <p class={['move', { mine: move.seat === seat }]}>
      {#if game.mode !== 'solo'}<span class="clip">{whoIs(game, move.seat, seat)}</span>{/if}
      <strong class={[move.type === 'fired' && bestResult(move.shots)]}>{sumUpMove(game, move)}</strong>
    </p>
  {:else}
    <p class="clip">{game.turn === seat ? status.firstShot : t().told.started}</p>
  {/each}
  {#if game.mode === 'solo' && moves.length > 0}<p>{t().shots(game.attacks[0].score)}</p>{/if}
{/if}

<style>
  .long {
    line-height: 1;
  }
  .move {
    display: flex;
    gap: 0.35em;
    align-items: center;
    min-width: 0;
    color: var(--soft);
  }
  .mine {
    flex: none;
  }
  strong {
    padding: 0.05em 0.55em;
    border-radius: 1em;
    background: var(--tint);
    color: var(--ink);
    white-space: nowrap;
    animation: pop 0.3s cubic-bezier(0.2, 1.6, 0.5, 1);
  }
  .hit {
    background: var(--signal);
    color: var(--on-signal);
  }
  .sunk {
    background: var(--ink);
    color: var(--paper);
  }
  .button {
    flex: none;
    min-height: 1.55rem;
    box-shadow: none;
  }
  /* On a narrow screen the invitation lies below the board, out of sight. */
  .jump {
    margin-left: auto;
  }
  @media (width >= 52rem) {
    .jump {
      display: none;
    }
  }
  @keyframes pop {
    from {
      scale: 0.6;
    }
  }
</style>
