<script lang="ts">
  import { LEVELS, QUICK_MATCH_SECONDS, remembersFleets, type Argument, type Mode } from '@plouf/shared';
  import { choice, notices } from '../../state/app.ts';
  import { CLOCKS } from '../../state/session/choice.svelte.ts';
  import type { Launcher } from '../../state/session/launcher.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import { rulesName } from '../../text/names.ts';
  import CodeForm from '../common/CodeForm.svelte';
  import Lazy from '../common/Lazy.svelte';
  import Segments from '../common/Segments.svelte';
  import PlayCard from './PlayCard.svelte';

  /** The ways into a game. */
  const { launcher }: { launcher: Launcher } = $props();

  const { home } = $derived(t());
  /** Never remembered: a room is public only if its host says so each time. */
  let listed = $state(false);
  let naming = $state(false);

  function card(mode: Mode): { name: string; rules: string; about: string } {
    const rules = choice.rules ? rulesName(choice.rules, choice.presetIn(mode)) : t().rules.customName;
    return { name: home.play[mode], rules, about: home.about[mode] };
  }

  function isPlayable(): boolean {
    if (choice.problem) notices.warn(choice.problem);
    return !choice.problem;
  }

  function play(request: Argument<'room:create'>): void {
    if (isPlayable()) void launcher.create(request);
  }
</script>

<div class="ways">
  <PlayCard
    {...card('solo')}
    icon="solo"
    look="main"
    about={choice.rules?.turn === 'salvo' ? home.noSalvo : home.about.solo}
    onplay={() => play(choice.request('solo'))}
  />
  <PlayCard
    {...card('computer')}
    icon="computer"
    about={remembersFleets({ mode: 'computer', level: choice.level }) ? home.remembers : home.about.computer}
    onplay={() => play(choice.request('computer'))}
  >
    <Segments
      legend={home.level}
      options={LEVELS}
      label={(level) => t().level[level]}
      bind:value={choice.level}
    />
  </PlayCard>
  <PlayCard {...card('duel')} icon="duel" onplay={() => play({ ...choice.request('duel'), listed })}>
    <select class="field" aria-label={home.clock} bind:value={choice.seconds}>
      {#each CLOCKS as seconds (seconds)}<option value={seconds}>{home.seconds(seconds)}</option>{/each}
    </select>
    <label class="check" title={home.listedWhy}>
      <input type="checkbox" bind:checked={listed} />{home.listed}
    </label>
  </PlayCard>
  <PlayCard
    {...card('duel')}
    icon="device"
    look="minor"
    name={home.device}
    about={home.deviceAbout}
    onplay={() => (naming = isPlayable())}
  />
  <PlayCard
    icon="radar"
    look="minor"
    name={home.find}
    rules={t().preset[choice.quickPreset]}
    about={home.seconds(QUICK_MATCH_SECONDS)}
    onplay={() => launcher.find(choice.quickPreset)}
  />
  <div class="code"><CodeForm /></div>
</div>
{#if naming}
  <Lazy
    load={() => import('../device/NamesDialog.svelte')}
    props={{ launcher, onclose: () => (naming = false) }}
    inline
  />
{/if}

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .code {
    width: 100%;
    align-self: center;
  }
  select {
    width: 0;
    min-height: 2.25rem;
  }
  @media (width >= 56rem) {
    .ways {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: var(--space-3);
    }
  }
</style>
