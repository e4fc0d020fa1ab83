<script lang="ts">
  import type { Shot } from '@plouf/shared';

  /** A shell falls on the origin, and water or fire rises. Nothing is left of it afterwards. */
  const { result }: { result: Shot['result'] } = $props();

  let over = $state(false);
</script>

{#if !over}
  <g class={result}>
    <circle class="shell" r="11" />
    <circle class="flash" r="58" />
    {#each { length: 9 }, index}
      <g transform="rotate({index * 40 + (index % 2) * 13}) scale({1 - (index % 3) * 0.2})">
        <ellipse class="spray" cy="-78" rx="7" ry="13" />
      </g>
    {/each}
    <circle class="wave" r="62" onanimationend={() => (over = true)} />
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
  ellipse {
    fill: currentColor;
    opacity: 0;
    animation: rise 0.38s var(--lands) cubic-bezier(0.1, 0.6, 0.4, 1);
  }
  .shell {
    fill: var(--ink);
    animation: fall 0.12s calc(var(--lands) - 0.12s) ease-in;
  }
  .flash {
    fill: var(--spark);
    animation-duration: 0.25s;
  }
  .miss .flash {
    fill: currentColor;
  }
  .wave {
    fill: none;
    stroke: currentColor;
    stroke-width: 6;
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
