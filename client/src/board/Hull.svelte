<script lang="ts">
  import type { Ship } from '@plouf/shared';
  import { UNIT, type DrawnShip, type ShipLook } from './drawing.ts';
  import { drawShip } from './hulls.ts';

  type Props = { ship: Ship; look?: ShipLook; mark?: DrawnShip['mark'] };
  const { ship, look = 'afloat', mark }: Props = $props();

  const drawing = $derived(drawShip(ship.length));
  const down = $derived(ship.direction === 'down');
  const x = $derived((ship.x + (down ? 1 : ship.length) / 2) * UNIT);
  const y = $derived((ship.y + (down ? ship.length : 1) / 2) * UNIT);
</script>

<g class={['ship', look, mark]} style:transform="translate({x}px, {y}px) rotate({down ? 90 : 0}deg)">
  <g class="body" style:--list="{-11 / ship.length}deg">
    <path class="wake" d={drawing.hull} />
    <path class="hull" d={drawing.hull} />
    <path class="deck" d={drawing.deck} />
    <path class="cabins" d={drawing.cabins} />
    <path class="fittings" d={drawing.fittings} />
    <path class="lines" d={drawing.lines} />
  </g>
</g>

<style>
  .ship {
    stroke: var(--hull-line);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    transition: transform 0.14s ease-out;
  }
  .wake {
    stroke: var(--foam);
    stroke-width: 14;
    opacity: 0.35;
  }
  .hull,
  .fittings {
    fill: var(--hull);
  }
  .deck {
    fill: var(--deck);
    stroke: none;
  }
  .cabins {
    fill: var(--cabin);
  }
  .lines {
    fill: none;
    stroke-width: 4;
  }
  .wreck {
    --hull: var(--wreck);
    --deck: var(--wreck-deck);
    --cabin: var(--wreck);
    --hull-line: var(--wreck-line);
  }
  .wreck .body {
    transform: rotate(var(--list)) scale(0.96, 0.88);
    animation: settle 0.45s ease-out;
  }
  .wreck .wake {
    stroke-width: 22;
    stroke-dasharray: 1 38;
    opacity: 0.7;
  }
  .conflict {
    --hull: var(--burst);
    --cabin: var(--burst);
    opacity: 0.88;
  }
  .conflict .hull {
    stroke-width: 6;
    stroke-dasharray: 10 13;
  }
  .current .wake {
    stroke-width: 18;
    opacity: 1;
  }
  .held .wake {
    stroke: var(--focus);
    stroke-width: 20;
    opacity: 1;
  }
  @keyframes settle {
    from {
      transform: scale(1.06);
      opacity: 0.3;
    }
  }
</style>
