<script lang="ts">
  import type { Shot } from '@plouf/shared';
  import { BURST } from './drawing.ts';

  /** A shell falls on the origin, and water or fire rises. Nothing is left of it afterwards. */
  const { result }: { result: Shot['result'] } = $props();

  let over = $state(false);
</script>

{#if !over}
  <g class={result}>
    <circle class="shell" r="11" />
    {#if result === 'miss'}
      <circle class="wave" r="58" />
    {:else}
      <path class="fire" d={BURST} />
    {/if}
    {#each { length: 9 }, index}
      <g transform="rotate({index * 40 + (index % 2) * 13}) scale({1 - (index % 3) * 0.2})">
        <ellipse class="spray" cy="-84" rx="6" ry="11" onanimationend={() => (over = true)} />
      </g>
    {/each}
  </g>
{/if}

<style>
  .miss {
    color: var(--foam);
  }
  .hit,
  .sunk {
    color: var(--burst);
  }
  .hit {
    transform: scale(1.25);
  }
  .sunk {
    transform: scale(1.8);
  }
  circle,
  path,
  ellipse {
    fill: currentColor;
    opacity: 0;
    animation: rise 0.38s var(--lands) cubic-bezier(0.1, 0.6, 0.4, 1);
  }
  .shell {
    fill: var(--ink);
    animation: fall 0.12s calc(var(--lands) - 0.12s) ease-in;
  }
  .fire {
    fill: var(--spark);
    stroke: currentColor;
    stroke-width: 9;
    stroke-linejoin: round;
    scale: 1.4;
    animation-duration: 0.3s;
  }
  .wave {
    fill: none;
    stroke: currentColor;
    stroke-width: 12;
  }
  @keyframes fall {
    from {
      transform: translate(-60px, -170px) scale(2.6);
    }
    30%,
    to {
      opacity: 1;
    }
  }
  @keyframes rise {
    from {
      transform: scale(0.15);
    }
    from,
    55% {
      opacity: 1;
    }
  }
</style>
