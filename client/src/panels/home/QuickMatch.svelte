<script lang="ts">
  import { DEFAULT_PRESET, QUICK_MATCH_SECONDS } from '@plouf/shared';
  import { choice } from '../../state/app.ts';
  import type { Launcher } from '../../state/session/launcher.svelte.ts';
  import { t } from '../../text/language.svelte.ts';

  const { launcher }: { launcher: Launcher } = $props();
  const preset = $derived(choice.preset === 'custom' ? DEFAULT_PRESET : choice.preset);
</script>

<section class="card stack">
  <h2>{t().home.quick}</h2>
  <p class="note">{t().home.quickPitch(t().preset[preset], QUICK_MATCH_SECONDS)}</p>
  <button class="button" onclick={() => launcher.find(preset)}>{t().home.find}</button>
</section>

<style>
  section {
    grid-template-rows: auto 1fr auto;
  }
</style>
