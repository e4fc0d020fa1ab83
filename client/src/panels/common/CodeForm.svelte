<script lang="ts">
  import { parseRoomCode } from '@plouf/shared';
  import { router } from '../../state/app.ts';
  import { roomPath } from '../../state/browser/router.svelte.ts';
  import { t } from '../../text/language.svelte.ts';

  const id = $props.id();
  let typed = $state('');
  let refused = $state(false);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const code = parseRoomCode(typed);
    refused = code === null;
    if (code) router.go(roomPath(code, /\?watch/i.test(typed) ? 'watch' : 'self'));
  }
</script>

<form {onsubmit}>
  <label class="labelled">
    {t().home.code}
    <input
      class="field"
      placeholder="K7M2QX"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid={refused}
      aria-describedby={refused ? id : undefined}
      bind:value={typed}
      oninput={() => (refused = false)}
    />
  </label>
  <button class="button">{t().home.open}</button>
  {#if refused}<p {id} class="note problem" role="alert">{t().home.badCode}</p>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: end;
  }
  input {
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  p {
    grid-column: 1 / -1;
  }
</style>
