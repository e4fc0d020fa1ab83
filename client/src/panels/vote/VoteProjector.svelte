<script lang="ts">
  import type { Cell, Votes } from '@plouf/shared';
  import { Guess } from '../../state/room/review/guess.svelte.ts';
  import { untrack } from 'svelte';
  import { cellKey } from '../../board/drawing.ts';
  import { connection, notices, services } from '../../state/app.ts';
  import { roomPath } from '../../state/browser/router.svelte.ts';
  import { drawingOf, lastMove } from '../../state/room/drawings.ts';
  import type { RoomState } from '../../state/room/room.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import { labelCell } from '../../text/names.ts';
  import { sumUpMove } from '../../text/narrate.ts';
  import { voteText } from '../../text/vote.ts';
  import Title from '../common/Title.svelte';
  import OnePosition from '../position/OnePosition.svelte';
  import Stage from '../projector/Stage.svelte';
  import Tools from '../status/Tools.svelte';
  import Poster from '../projector/Poster.svelte';

  /** The teacher's side of a hunt by vote: how many have voted, then the votes, then the odds, then the shot. */
  const { room }: { room: RoomState } = $props();
  const words = $derived(voteText());
  const { game } = $derived(room);
  const { rules, move } = $derived(game);
  let heard = $state.raw<Votes | null>(null);
  let shown = $state.raw<{ move: number; odds?: number[][] } | null>(null);
  const counts = $derived(heard?.move === move ? heard.counts.toSorted((a, b) => b.count - a.count) : []);
  const stage = $derived(shown?.move !== move ? 'count' : shown.odds ? 'odds' : 'votes');
  const leaders = $derived(counts.filter(({ count }) => count === counts[0]?.count).slice(0, 3));
  const fire = ({ x, y }: Cell): Promise<boolean> => room.play({ cells: [{ x, y }] });
  const guess = $derived(new Guess(rules, drawingOf(game, 1, null), { onchoose: fire, changeable: true }));
  const last = $derived(lastMove(game, 0));

  untrack(() =>
    connection.listen({ 'room:votes': (votes) => votes.room === room.code && (heard = votes) }, room.signal),
  );

  async function showOdds(): Promise<void> {
    const [asked, { shots, scans }] = [move, game.attacks[0]];
    const counted = await services.solve('oddsOf', { rules, shots, scans }).catch(() => null);
    if (!counted) return notices.warn(t().frame.loadFailed);
    if (asked !== move) return;
    shown = { move, odds: counted.odds };
    guess.reveal();
  }
</script>

<Title text={words.title} />
<Stage projected>
  {#snippet top()}
    <h1>{words.where(move + 1)}</h1>
    <Tools {room} />
  {/snippet}
  <div class="hunt">
    <div class="board">
      <OnePosition
        {guess}
        name={t().board.enemy}
        odds={stage === 'odds' ? (shown?.odds ?? null) : null}
        votes={stage === 'count' ? [] : counts}
      />
    </div>
    <div class="stack side">
      <Poster path={roomPath(room.code)} code={room.code} stacked />
      <p class="count" role="status">
        {words.voted(
          counts.reduce((sum, { count }) => sum + count, 0),
          room.presence.spectators,
        )}
      </p>
      <div class="row">
        {#if stage === 'count'}
          <button class="button main" data-landing="first" onclick={() => (shown = { move })}>
            {words.showVotes}
          </button>
        {:else}
          {#if stage === 'votes'}<button class="button main" data-landing="first" onclick={showOdds}>
              {words.showOdds}
            </button>{/if}
          {#each leaders as cell (cellKey(cell))}
            <button
              class={['button', { main: stage === 'odds' }]}
              data-landing={stage === 'odds' ? 'first' : undefined}
              onclick={() => fire(cell)}
            >
              {words.fire(labelCell(rules, cell), cell.count)}
            </button>
          {/each}
        {/if}
      </div>
      {#if last}<p>{words.last(sumUpMove(game, last, 0))}</p>{/if}
    </div>
  </div>
</Stage>

<style>
  .hunt {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
    padding-bottom: 0.5em;
  }

  .board {
    height: min(100vw + 4rem, 80svh);
    font-size: 1rem;
  }

  .side {
    align-content: center;
    text-align: center;
  }

  .row {
    justify-content: center;
  }

  .button {
    max-width: 100%;
  }

  .count {
    font: 600 1.8em / 1.1 var(--serif);
  }

  @media (width >= 52rem) {
    .hunt {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .board {
      height: calc(100svh - 9vh - 1rem);
    }
  }
</style>
