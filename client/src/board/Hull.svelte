<script lang="ts">
  import type { Ship } from '@plouf/shared';
  import { untrack } from 'svelte';
  import { UNIT, type DrawnShip, type ShipLook } from './drawing.ts';
  import { drawShip } from './hulls.ts';

  /** A wreck that is `fresh` when first drawn shows whole, lists and goes down. */
  type Props = { ship: Ship; look?: ShipLook; mark?: DrawnShip['mark']; fresh?: boolean };
  const { ship, look = 'afloat', mark, fresh = false }: Props = $props();

  const sinks = untrack(() => fresh && look === 'wreck');
  const drawing = $derived(drawShip(ship.length));
  const down = $derived(ship.direction === 'down');
  const x = $derived((ship.x + (down ? 1 : ship.length) / 2) * UNIT);
  const y = $derived((ship.y + (down ? ship.length : 1) / 2) * UNIT);
</script>

{#snippet body(kind: string)}
  <g class={kind}>
    {#if kind !== 'wreck'}<path class="wake" d={drawing.hull} />{/if}
    <path class="hull" d={drawing.hull} />
    <path class="deck" d={drawing.deck} />
    <path class="cabins" d={drawing.cabins} />
    <path class="fittings" d={drawing.fittings} />
    <path class="lines" d={drawing.lines} />
  </g>
{/snippet}

<g
  class={['ship', mark, { sinks }]}
  style:transform="translate({x}px, {y}px) rotate({down ? 90 : 0}deg)"
  style:--list="{-11 / ship.length}deg"
>
  {@render body(look)}
  {#if sinks}
    {@render body('going')}
    {#each { length: ship.length * 3 }, index}
      <circle
        cx={((index + 0.5) / 3 - ship.length / 2) * UNIT}
        cy={index % 2 ? 30 : -30}
        r={9 + ((index * 5) % 11)}
        style:animation-delay="{450 + ((index * 70) % 240)}ms"
      />
    {/each}
  {/if}
</g>

<style>
  g {
    stroke: var(--hull-line);
  }
  .ship {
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
    transform: rotate(var(--list)) scale(0.96, 0.88);
  }
  .sinks .wreck {
    animation: list 0.48s 0.4s ease-in-out backwards;
  }
  .going,
  circle {
    opacity: 0;
  }
  .going {
    animation:
      list 0.48s 0.4s ease-in-out backwards,
      fade 0.88s ease-in;
    transform: rotate(var(--list)) scale(0.96, 0.88);
  }
  circle {
    fill: none;
    stroke: var(--foam);
    stroke-width: 5;
    animation: bubble 0.45s ease-out;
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
  @keyframes list {
    from {
      transform: scale(1.08);
    }
    55% {
      transform: rotate(calc(var(--list) * 2.6)) scale(1, 0.66);
    }
  }
  @keyframes fade {
    from,
    55% {
      opacity: 1;
    }
  }
  @keyframes bubble {
    from {
      transform: scale(0.9, 0.3);
      opacity: 1;
    }
  }
</style>
