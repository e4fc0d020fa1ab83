<script lang="ts">
  import { identity } from '../../state/identity.svelte.ts';
  import { t } from '../../text/language.svelte.ts';

  // The field keeps what is typed until it is left, and then shows the name as others will read it.
  let typed = $state<string | null>(null);
</script>

<label class="labelled">
  {t().home.name}
  <input
    class="field"
    dir="auto"
    autocomplete="nickname"
    bind:value={() => typed ?? identity.name, (value) => identity.rename((typed = value))}
    onblur={() => (typed = null)}
  />
</label>
