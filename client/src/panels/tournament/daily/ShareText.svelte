<script lang="ts">
  import { notices } from '../../../state/app.ts';
  import { copyText } from '../../../state/browser/clipboard.ts';
  import { tournamentText } from '../../../text/tournament.ts';
  import Icon from '../../common/Icon.svelte';

  /** A few lines to pass on: by the device's share sheet where there is one, else by the clipboard. */
  const { text }: { text: string } = $props();

  const { daily } = $derived(tournamentText());
  let field: HTMLTextAreaElement;
  let copied = $state(false);

  async function share({ currentTarget }: { currentTarget: HTMLElement }): Promise<void> {
    // Closing the share sheet rejects, and is no error.
    if (typeof navigator.share === 'function') return navigator.share({ text }).catch(() => undefined);
    copied = await copyText(field);
    if (!copied) return notices.warn(daily.copyFailed);
    currentTarget.focus();
    notices.announce(daily.copied);
  }
</script>

<textarea
  bind:this={field}
  class="field"
  readonly
  rows={text.split('\n').length}
  aria-label={daily.shareText}
  value={text}></textarea>
<button class="button main" onclick={share}>
  <Icon name={copied ? 'check' : 'share'} />{copied ? daily.copied : daily.share}
</button>
<p class="note">{daily.spoilsNothing}</p>

<style>
  textarea {
    padding-block: var(--space-2);
    background: var(--paper);
    color: inherit;
    font-family: inherit;
    font-size: 0.875rem;
    line-height: 1.35;
    white-space: pre;
    resize: none;
  }
</style>
