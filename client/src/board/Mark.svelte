<script lang="ts">
  import type { Shot } from '@plouf/shared';
  import { UNIT } from './drawing.ts';

  /** `onWreck` makes room for the wreck to be seen; `fresh` plays the shot's landing. */
  type Props = { shot: Shot; onWreck?: boolean; fresh?: boolean };
  const { shot, onWreck = false, fresh = false }: Props = $props();

  const BURST = 'M0-38 8-20 26-29 21-10 39-3 22 7 31 26 11 21 3 39-7 22-26 31-21 11-39 3-22-7-30-26-10-21Z';
</script>

<g transform="translate({(shot.x + 0.5) * UNIT} {(shot.y + 0.5) * UNIT})">
  {#if shot.result === 'miss'}
    {#if fresh}<circle class="ripple" r="48" />{/if}
    <g class={['miss', { fresh }]}>
      <circle class="halo" r="27" />
      <circle r="16" />
    </g>
  {:else}
    {#if fresh}<circle class="flash" r="62" />{/if}
    <g class={['hit', { fresh }]}>
      <path d={BURST} transform="scale({onWreck ? (shot.length ? 0.78 : 0.5) : 0.92})" />
      {#if shot.length}
        <text y="11">{shot.length}</text>
      {:else if shot.result === 'sunk' && !onWreck}
        <path class="cross" d="M-12-12 12 12M12-12-12 12" />
      {:else}
        <circle r={onWreck ? 4 : 9} />
      {/if}
    </g>
  {/if}
</g>

<style>
  .miss,
  .ripple {
    fill: none;
    stroke: var(--ring);
    stroke-width: 7;
  }
  .halo {
    stroke-width: 2.5;
    opacity: 0.4;
  }
  .hit path {
    fill: var(--burst);
    stroke: var(--spark);
    stroke-width: 3;
    stroke-linejoin: round;
  }
  .hit .cross {
    stroke: var(--wreck);
    stroke-width: 9;
    stroke-linecap: round;
  }
  .hit circle,
  .flash {
    fill: var(--spark);
  }
  text {
    fill: #140700;
    font: 800 32px var(--sans);
    text-anchor: middle;
  }
  .fresh {
    animation: land 0.3s cubic-bezier(0.2, 1.5, 0.5, 1);
  }
  .ripple,
  .flash {
    opacity: 0;
    animation: spread 0.45s ease-out;
  }
  @keyframes land {
    from {
      transform: scale(0.2);
    }
  }
  @keyframes spread {
    from {
      transform: scale(0.2);
      opacity: 1;
    }
  }
</style>
