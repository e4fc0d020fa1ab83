<script lang="ts">
  import { services } from '../../state/app.ts';
  import { t } from '../../text/language.svelte.ts';
  import Icon, { type IconName } from '../common/Icon.svelte';
  import Lazy from '../common/Lazy.svelte';

  /** The ways to play with more than one other. */
  const { home } = $derived(t());
</script>

{#snippet entry(icon: IconName, title: string, pitch: string)}
  <span class="badge"><Icon name={icon} /></span>
  <strong>{title}</strong>
  <span class="note">{pitch}</span>
{/snippet}

<a class="card" href="daily">
  {@render entry('day', home.daily, home.dailyPitch)}
  {#if services.storage.load('daily')}<Lazy
      load={() => import('../tournament/daily/DailyNote.svelte')}
      props={{}}
      inline
    />{/if}
</a>
<a class="card" href="group">{@render entry('podium', home.group, home.groupPitch)}</a>

<style>
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--space-3);
    align-content: center;
    padding: var(--space-3);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--edge);
  }
  a > :global(*) {
    grid-column: 2;
  }
  a > .badge {
    --icon-weight: 1.5;
    grid-area: 1 / 1 / 3;
    align-self: center;
    color: var(--teal);
    font-size: min(1.7rem, 8vw);
  }
  strong {
    font: 600 1.2rem / 1.3 var(--serif);
  }
</style>
