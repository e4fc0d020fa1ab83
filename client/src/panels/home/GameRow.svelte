<script lang="ts">
  import type { Mode } from '@plouf/shared';
  import Icon from '../common/Icon.svelte';

  /** A line of a list of games, which leads to its room. */
  type Props = { href: string; mode: Mode; title: string; detail: string; tag: string; strong?: boolean };
  const { href, mode, title, detail, tag, strong = false }: Props = $props();
</script>

<li>
  <a class="card" {href}>
    <span class="badge"><Icon name={mode} /></span>
    <strong class="clip">{title}</strong>
    <span class="note clip">{detail}</span>
    <span class={['tag', { strong }]}>{tag}</span>
  </a>
</li>

<style>
  a {
    display: grid;
    grid-template: 'badge title tag' 'badge detail tag' / auto minmax(0, 1fr) auto;
    column-gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--edge);
  }
  .badge {
    grid-area: badge;
    color: var(--teal);
    font-size: 1.2rem;
  }
  strong {
    grid-area: title;
  }
  .note {
    grid-area: detail;
  }
  .tag {
    grid-area: tag;
  }
  .strong {
    background: var(--ink);
    color: var(--paper);
  }
  @media (width < 26rem) {
    a {
      grid-template: 'badge title title' 'badge detail tag' / auto minmax(0, 1fr) auto;
    }
  }
</style>
