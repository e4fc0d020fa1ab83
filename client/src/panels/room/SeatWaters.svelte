<script lang="ts">
  import { isComputer, type Game, type Seat } from '@plouf/shared';
  import type { ComponentProps } from 'svelte';
  import type { Chart } from '../../board/chart.ts';
  import type { RoomState } from '../../state/room.svelte.ts';
  import { chartOf } from '../../state/waters.ts';
  import { boardName, nameOf } from '../../text/names.ts';
  import Waters from './Waters.svelte';

  /** One seat's waters in a room, at some point of its `game`, with all that this viewer may know of them. */
  type Props = { room: RoomState; game: Game; seat: Seat; extra?: Partial<Chart> } & Partial<
    ComponentProps<typeof Waters>
  >;
  const { room, game, seat, extra, ...rest }: Props = $props();

  const mine = $derived(seat === room.seat);
  const fleet = $derived(room.fleetOf(seat));
  const chart = $derived(chartOf(game, seat, fleet));
  const person = $derived(!mine && game.players[seat] !== null && !isComputer(game, seat));
</script>

<Waters
  rules={game.rules}
  chart={{ ...chart, ...extra }}
  name={boardName(game, seat, room.seat)}
  owner={!mine && game.mode !== 'solo' ? nameOf(game, seat) : undefined}
  online={person && game === room.game ? room.presence.online[seat] : undefined}
  hidden={!fleet}
  {...rest}
/>
