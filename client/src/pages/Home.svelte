<script lang="ts">
  import { PRESETS, type Mode } from '@plouf/shared';
  import Picture from '../board/Picture.svelte';
  import CodeForm from '../panels/common/CodeForm.svelte';
  import NameField from '../panels/common/NameField.svelte';
  import Title from '../panels/common/Title.svelte';
  import GameList from '../panels/home/GameList.svelte';
  import QuickMatch from '../panels/home/QuickMatch.svelte';
  import RiverCard from '../panels/home/RiverCard.svelte';
  import RulesPicker from '../panels/home/RulesPicker.svelte';
  import ModePicker from '../panels/home/ModePicker.svelte';
  import { choice, notices, services } from '../state/app.ts';
  import { History } from '../state/session/history.svelte.ts';
  import { Launcher } from '../state/session/launcher.svelte.ts';
  import { lifetime } from '../state/browser/lifetime.ts';
  import { sampleDrawing } from '../state/room/sample.ts';
  import { t } from '../text/language.svelte.ts';

  const SCENE = { ...PRESETS.classic, width: 7, height: 3, fleet: [4, 3, 2] };
  const SHOWN_IN_PROGRESS = 3;

  const signal = lifetime();
  const launcher = new Launcher(services, signal);
  const history = new History(services, signal, { active: true });
  void history.loadMore();

  function play(mode: Mode): void {
    if (choice.problem) notices.warn(choice.problem);
    else void launcher.create(choice.request(mode));
  }

  $effect(() => choice.remember());
</script>

<Title text={t().game.sea} />
<div class="page" aria-busy={launcher.busy}>
  <div class="hero">
    <div>
      <h1>{t().home.title}</h1>
      <p>{t().home.pitch}</p>
    </div>
    <div class="scene">
      <Picture size={SCENE} drawing={sampleDrawing(SCENE, { variant: 1, shotCount: 6 })} />
    </div>
  </div>

  <ModePicker onplay={play} />
  <div class="stack"><RulesPicker /></div>
  {#if history.games.length > 0}
    <section class="stack">
      <h2>{t().home.inProgress}</h2>
      <GameList games={history.games.slice(0, SHOWN_IN_PROGRESS)} />
      {#if history.games.length > SHOWN_IN_PROGRESS}<a class="button" href="games">{t().frame.games}</a>{/if}
    </section>
  {/if}
  <RiverCard onplay={() => launcher.create({ mode: 'solo', preset: 'river' })} />

  <div class="columns">
    <QuickMatch {launcher} />
    <section class="card stack form">
      <h2>{t().home.codeTitle}</h2>
      <CodeForm />
    </section>
    <section class="card stack form">
      <h2>{t().lists.you}</h2>
      <NameField />
    </section>
  </div>
</div>

<style>
  .hero {
    display: flex;
    gap: var(--space-5);
    align-items: center;
    justify-content: space-between;
    margin-bottom: calc(-1 * var(--space-2));
  }
  h1 {
    font-size: clamp(1.55rem, 0.7rem + 4.2vw, 3.3rem);
    letter-spacing: -0.01em;
  }
  .hero p {
    margin-top: var(--space-1);
    color: var(--soft);
    font-size: clamp(0.9rem, 2vw, 1.15rem);
  }
  .scene {
    display: none;
  }
  .form {
    align-content: space-between;
  }
  @media (width >= 52rem) {
    .hero {
      margin-block: var(--space-2) 0;
    }
    .scene {
      display: block;
      flex: 0 0 30%;
      aspect-ratio: 7 / 3;
      rotate: -2.5deg;
      filter: drop-shadow(0 8px 10px var(--shade));
    }
  }
</style>
