<script lang="ts">
  import { LEVELS, MODES, type Mode } from '@plouf/shared';
  import { choice } from '../../state/app.ts';
  import { CLOCKS } from '../../state/session/choice.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import Icon from '../common/Icon.svelte';
  import Segments from '../common/Segments.svelte';
  import { rulesName, sizeName } from '../../text/names.ts';

  /** The three ways to play. */
  const { onplay }: { onplay: (mode: Mode) => void } = $props();
  const id = $props.id();
  const { home } = $derived(t());
</script>

<ul>
  {#each MODES as mode (mode)}
    <li class={['card', mode]}>
      <button aria-labelledby="{id}-{mode}" aria-describedby="{id}-{mode}-about" onclick={() => onplay(mode)}>
        <span class="badge"><Icon name={mode} /></span>
        <strong id="{id}-{mode}">{home.play[mode]}</strong>
        <span id="{id}-{mode}-about" class="about">{home.about[mode]}</span>
        <span class="go"><Icon name="next" /></span>
      </button>
      <div class="options">
        {#if mode === 'computer'}
          <Segments
            legend={home.level}
            options={LEVELS}
            label={(level) => t().level[level]}
            bind:value={choice.level}
          />
        {:else if mode === 'duel'}
          <select class="field" aria-label={home.clock} bind:value={choice.seconds}>
            {#each CLOCKS as seconds (seconds)}<option value={seconds}>{home.seconds(seconds)}</option>{/each}
          </select>
          <label class="check" title={home.listedWhy}>
            <input type="checkbox" bind:checked={choice.listed} />{home.listed}
          </label>
        {:else if choice.rules}
          <p>
            {rulesName(choice.rules, choice.preset)}
            {#if choice.preset !== 'custom'}· {sizeName(choice.rules)}{/if}
          </p>
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  li {
    --accent: var(--teal);
    --halo: var(--tint);
    position: relative;
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    padding: 0;
    transition: translate 0.15s;
  }
  .solo {
    --accent: var(--on-signal);
    --halo: #0000001f;
    border-color: var(--signal-deep);
    background: var(--signal);
    color: var(--on-signal);
  }
  button {
    display: grid;
    grid-template: 'badge name go' auto 'badge about go' 1fr / auto minmax(0, 1fr) auto;
    column-gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    text-align: left;
  }
  .solo button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .badge {
    --icon-weight: 1.5;
    display: grid;
    grid-area: badge;
    place-items: center;
    align-self: center;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    background: var(--halo);
    color: var(--accent);
    font-size: 1.6rem;
  }
  strong {
    grid-area: name;
    font: 600 1.3rem / 1.25 var(--serif);
  }
  .about {
    grid-area: about;
    font-size: 0.875rem;
    line-height: 1.3;
  }
  .go {
    grid-area: go;
    align-self: center;
    color: var(--accent);
  }
  .options {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    margin: 0 var(--space-3) var(--space-3);
  }
  .options > :global(:first-child) {
    flex: 1;
  }
  .options p {
    padding: 0.3rem;
    border-radius: var(--radius-small);
    background: var(--halo);
    font-size: 0.875rem;
    font-weight: 600;
    text-align: center;
  }
  select {
    min-height: 2.25rem;
  }
  @media (hover: hover) {
    li:has(button:hover) {
      translate: 0 -3px;
    }
  }
  @media (width >= 54rem) {
    ul {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: var(--space-4);
    }
    button {
      grid-template: 'badge go' auto 'name name' auto 'about about' 1fr / 1fr auto;
      row-gap: var(--space-1);
      padding: var(--space-4);
    }
    strong {
      margin-top: var(--space-1);
      font-size: clamp(1.25rem, 2.2vw, 1.65rem);
    }
    .about {
      font-size: 0.9375rem;
    }
    .options {
      min-height: 2.25rem;
      margin: 0 var(--space-4) var(--space-4);
    }
    .options p {
      padding: 0.5rem;
    }
  }
</style>
