<script lang="ts">
  import { other, takesTurns, type GameSummary } from '@plouf/shared';
  import { services } from '../../state/app.ts';
  import { isSharedRoom } from '../../state/session/shared-rooms.ts';
  import { roomPath } from '../../state/browser/router.svelte.ts';
  import { language, t } from '../../text/language.svelte.ts';
  import { listsText } from '../../text/lists.ts';
  import { labelName, rulesName } from '../../text/names.ts';
  import GameRow from './GameRow.svelte';

  const { games }: { games: GameSummary[] } = $props();
  const lists = $derived(listsText());
  const dates = $derived(new Intl.DateTimeFormat(language(), { day: 'numeric', month: 'short' }));

  function titleOf({ mode, level, players, seat, bots }: GameSummary): string {
    const name = players[other(seat)];
    if (!takesTurns({ mode }) || name === undefined) return lists.mode[mode];
    return lists.against(level ? t().theLevel[level] : labelName({ name, bot: bots?.includes(other(seat)) }));
  }

  function outcomeOf({ phase, winner = null, seat, reason, shots }: GameSummary): string {
    if (phase !== 'ended') return lists.phase[phase];
    if (winner !== seat) return winner === null ? lists.noResult : lists.lost;
    return reason === 'sunk' && shots ? lists.wonIn(shots[seat]) : lists.won;
  }
</script>

<ul class="stack rows" data-seated>
  {#each games as game (game.room)}
    <GameRow
      href={roomPath(game.room)}
      icon={isSharedRoom(services, game.room) ? 'device' : game.mode}
      title={titleOf(game)}
      detail="{rulesName(game.rules, game.preset)} · {dates.format(game.createdAt)}"
      tag={outcomeOf(game)}
      strong={game.phase !== 'ended'}
    />
  {/each}
</ul>
