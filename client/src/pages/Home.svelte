<script lang="ts">
  import { PRESETS } from '@plouf/shared';
  import Picture from '../board/Picture.svelte';
  import Lazy from '../panels/common/Lazy.svelte';
  import NameField from '../panels/common/NameField.svelte';
  import Title from '../panels/common/Title.svelte';
  import ModePicker from '../panels/home/ModePicker.svelte';
  import RulesChoice from '../panels/home/RulesChoice.svelte';
  import Together from '../panels/home/Together.svelte';
  import { choice, services } from '../state/app.ts';
  import { lifetime } from '../state/browser/lifetime.ts';
  import { sampleDrawing } from '../state/room/sample.ts';
  import { History } from '../state/session/history.svelte.ts';
  import { Launcher } from '../state/session/launcher.svelte.ts';
  import { t } from '../text/language.svelte.ts';

  const SCENE = { ...PRESETS.classic, width: 7, height: 3, fleet: [4, 3, 2] };
  const SHOWN_IN_PROGRESS = 3;

  const signal = lifetime();
  const launcher = new Launcher(services, signal);
  const inProgress = new History(services, signal, { active: true });
  void inProgress.loadMore();

  const link = choice.follow(location.search);
  // Once read, the rules leave the address: a reload must not undo a later choice.
  if (link !== 'none') history.replaceState(history.state, '', location.pathname);
</script>

<Title text={t().game.sea} />
<div class="page" aria-busy={launcher.busy}>
  <div class="first">
    <div class="hero">
      <div>
        <h1>{t().home.title}</h1>
        <p>{t().home.pitch}</p>
      </div>
      <div class="scene">
        <Picture size={SCENE} drawing={sampleDrawing(SCENE, { variant: 1, shotCount: 6 })} />
      </div>
    </div>
    {#if link === 'damaged'}<p class="note problem" role="alert">{t().rules.damaged}</p>{/if}
    <RulesChoice shareable />
    <ModePicker {launcher} />
  </div>

  {#if inProgress.tournaments.length > 0}
    <Lazy
      load={() => import('../panels/tournament/TournamentList.svelte')}
      props={{ tournaments: inProgress.tournaments.slice(0, SHOWN_IN_PROGRESS) }}
      inline
    />
  {/if}
  {#if inProgress.games.length > 0}
    <section class="stack">
      <h2>{t().home.inProgress}</h2>
      <Lazy
        load={() => import('../panels/games/GameList.svelte')}
        props={{ games: inProgress.games.slice(0, SHOWN_IN_PROGRESS) }}
        inline
      />
      {#if inProgress.games.length > SHOWN_IN_PROGRESS}
        <a class="button" href="games?active">{t().frame.games}</a>
      {/if}
    </section>
  {/if}
  <div class="row more">
    <Together />
    <NameField card />
  </div>
</div>

<style>
  .page {
    padding-top: var(--space-2);
  }
  .first {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .hero {
    display: flex;
    gap: var(--space-5);
    align-items: center;
    justify-content: space-between;
  }
  .hero > div {
    min-width: 0;
  }
  h1 {
    font-size: clamp(1.4rem, 0.7rem + 3.4vw, 3rem);
    letter-spacing: -0.01em;
  }
  .hero p {
    color: var(--soft);
    font-size: clamp(0.8125rem, 2vw, 1.15rem);
  }
  .scene {
    display: none;
  }
  .more {
    gap: var(--space-3);
    align-items: stretch;
  }
  .more > :global(*) {
    flex: 1 1 17rem;
  }
  @media (width >= 48rem) and (height >= 34rem) {
    .first {
      gap: var(--space-4);
      margin-top: var(--space-3);
    }
    .scene {
      display: block;
      flex: 0 0 22%;
      aspect-ratio: 7 / 3;
      rotate: -2.5deg;
      filter: drop-shadow(0 8px 10px var(--shade));
    }
  }
</style>
