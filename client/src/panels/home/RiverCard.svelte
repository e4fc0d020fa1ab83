<script lang="ts">
  import { PRESETS } from '@plouf/shared';
  import Picture from '../../board/Picture.svelte';
  import { sampleDrawing } from '../../state/room/sample.ts';
  import { t } from '../../text/language.svelte.ts';
  import Icon from '../common/Icon.svelte';

  const { onplay }: { onplay: () => void } = $props();
  const id = $props.id();
</script>

<button class="card" aria-labelledby="{id}-name" aria-describedby="{id}-about" onclick={onplay}>
  <span>
    <strong><span id="{id}-name">{t().game.river}</span> <Icon name="next" /></strong>
    <span id="{id}-about" class="note">{t().home.riverPitch}</span>
  </span>
  <span class="picture">
    <Picture size={PRESETS.river} drawing={sampleDrawing(PRESETS.river, { shotCount: 5 })} />
  </span>
</button>

<style>
  button {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-5);
    align-items: center;
    text-align: left;
    transition: translate 0.15s;
  }
  button > :first-child {
    flex: 1 1 14rem;
  }
  strong {
    display: block;
    font: 600 1.3rem / 1.4 var(--serif);
  }
  strong :global(svg) {
    color: var(--teal);
    font-size: 0.8em;
  }
  .picture {
    flex: 2 1 22rem;
    aspect-ratio: 15 / 2.3;
  }
  @media (hover: hover) {
    button:hover {
      translate: 0 -3px;
    }
  }
</style>
