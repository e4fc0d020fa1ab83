<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon, { type IconName } from '../common/Icon.svelte';

  /** One way to play, under the `rules` that it will use. Its options come as children. */
  type Props = {
    icon: IconName;
    name: string;
    rules: string;
    about: string;
    look?: 'main' | 'minor';
    onplay: () => void;
    children?: Snippet;
  };
  const { icon, name, rules, about, look, onplay, children }: Props = $props();
  const id = $props.id();
</script>

<div class={['card', look]}>
  <button aria-labelledby={id} aria-describedby="{id}-about" onclick={onplay}>
    <span class="badge"><Icon name={icon} /></span>
    <strong {id}>{name}</strong>
    <span id="{id}-about" class="about"><b>{rules}</b><span>&nbsp;· {about}</span></span>
    <span class="go"><Icon name="next" /></span>
  </button>
  {#if children}<div class="options">{@render children()}</div>{/if}
</div>

<style>
  .card {
    --pad: var(--space-2);
    --accent: var(--teal);
    --halo: var(--tint);
    display: grid;
    flex: 1 1 100%;
    grid-template: 1fr auto / minmax(0, 1fr);
    padding: 0;
    transition: translate 0.15s;
  }
  .main {
    --accent: var(--on-signal);
    --halo: #0000001f;
    border-color: var(--signal-deep);
    background: var(--signal);
    color: var(--on-signal);
  }
  .minor {
    flex-basis: 9rem;
  }
  button {
    display: grid;
    grid-template: 'badge name go' auto 'badge about go' auto / auto minmax(0, 1fr) auto;
    column-gap: var(--pad);
    align-content: center;
    padding: var(--pad);
    border-radius: var(--radius);
    text-align: left;
  }
  .badge {
    --icon-weight: 1.6;
    grid-area: badge;
    align-self: center;
    padding: 0.3em;
    border-radius: 50%;
    background: var(--halo);
    color: var(--accent);
    font-size: 1.25rem;
    line-height: 1;
  }
  strong {
    grid-area: name;
    font: 600 1.2rem / 1.15 var(--serif);
  }
  .about {
    grid-area: about;
    font-size: 0.8125rem;
    line-height: 1.3;
  }
  .go {
    grid-area: go;
    align-self: center;
    color: var(--accent);
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    margin: 0 var(--pad) var(--pad);
  }
  .options > :global(:first-child) {
    flex: 1 1 8rem;
  }
  @media (hover: hover) {
    .card:has(> button:hover) {
      translate: 0 -2px;
    }
  }
  @media (width < 40rem) {
    .minor button {
      column-gap: 0;
      text-align: center;
    }
    .minor strong {
      font-size: 1rem;
    }
    .minor :is(.badge, .go, .about span) {
      display: none;
    }
  }
  @media (width < 16rem) {
    .badge,
    .go {
      display: none;
    }
  }
  @media (width >= 40rem) {
    .card {
      --pad: var(--space-3);
    }
    .card:not(.minor) :is(strong, .badge) {
      font-size: clamp(1.3rem, 2vw, 1.55rem);
    }
    .about {
      font-size: 0.875rem;
    }
  }
</style>
