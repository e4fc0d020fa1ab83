<script lang="ts">
  import { notices, preferences, router } from '../../state/app.ts';
  import { t } from '../../text/language.svelte.ts';
  import Icon from './Icon.svelte';

  const PAGES = [
    ['live', 'eye'],
    ['games', 'log'],
    ['help', 'help'],
  ] as const;
  const { frame } = $derived(t());
</script>

<header>
  <a class="wordmark" href="./" aria-label={frame.home}>Pl<span class="splash">o</span>uf</a>
  <nav aria-label={frame.menu}>
    <!-- Help opens beside a room, so that reading it does not count as leaving the game. -->
    {#each PAGES as [page, icon] (page)}
      <a
        href={page}
        target={page === 'help' && router.route.page === 'room' ? '_blank' : undefined}
        title={frame[page]}
        aria-current={router.route.page === page ? 'page' : undefined}
      >
        <Icon name={icon} /><span class="word">{frame[page]}</span>
      </a>
    {/each}
  </nav>
  <button
    title={frame.sound}
    aria-label={frame.sound}
    aria-pressed={preferences.sound}
    onclick={() => preferences.switchSound()}
  >
    <Icon name={preferences.sound ? 'sound' : 'mute'} />
  </button>
  <button
    title={frame.dark}
    aria-label={frame.dark}
    aria-pressed={preferences.theme === 'dark'}
    onclick={() => preferences.switchTheme()}
  >
    <Icon name={preferences.theme === 'dark' ? 'sun' : 'moon'} />
  </button>
  <button
    class="language"
    lang={frame.otherLanguage.code}
    title={frame.otherLanguage.name}
    aria-label={frame.otherLanguage.name}
    onclick={() => preferences.switchLanguage().catch(() => notices.warn(frame.loadFailed))}
  >
    {frame.otherLanguage.code}
  </button>
</header>

<style>
  header,
  nav {
    display: flex;
    align-items: center;
  }
  header {
    height: var(--bar);
    padding-inline: max(var(--space-3), 50% - 33.25rem) max(var(--space-1), 50% - 33.25rem);
    border-bottom: 1px solid var(--line);
    background: var(--paper);
  }
  .wordmark {
    margin-right: auto;
    color: var(--ink);
    font: 600 calc(var(--bar) * 0.56) / 1.2 var(--serif);
    text-decoration: none;
  }
  .splash {
    position: relative;
    color: var(--signal);
  }
  .splash::after {
    content: '';
    position: absolute;
    inset: auto -0.18em 0.04em;
    height: 0.26em;
    border-bottom: 0.07em solid var(--teal);
    border-radius: 50%;
  }
  nav a,
  button {
    display: flex;
    gap: 0.35em;
    align-items: center;
    justify-content: center;
    min-width: 2.25rem;
    height: 2.5rem;
    border-radius: var(--radius-small);
    color: var(--ink);
    text-decoration: none;
  }
  nav a[aria-current] {
    background: var(--tint);
  }
  .language {
    font-size: 0.875rem;
    font-weight: 700;
    text-transform: uppercase;
  }
  @media (hover: hover) {
    nav a:hover,
    button:hover {
      background: var(--tint);
    }
  }
  @media (width < 48rem) {
    .word {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
  @media (width >= 48rem) {
    nav {
      margin-right: var(--space-2);
      padding-right: var(--space-2);
      border-right: 1px solid var(--line);
    }
    nav a {
      padding-inline: var(--space-3);
      font-size: 0.9375rem;
    }
  }
</style>
