<script lang="ts">
  import { clock, connection, database, identity, notices, openConnection } from '../../state/app.ts';
  import { lifetime } from '../../state/browser/lifetime.ts';
  import { gatherArchive } from '../../state/session/archive.ts';
  import type { Link } from '../../state/session/connection.svelte.ts';
  import { listsText } from '../../text/lists.ts';
  import Dialog from '../common/Dialog.svelte';

  /** Taking one's games away, and being forgotten. Both cover the second player of this device. */
  const words = $derived(listsText().data);
  const signal = lifetime();
  let guest: Link | undefined;
  let asking = $state(false);
  let forgetting = $state(false);
  let gathered = $state<number | null>(null);

  const players = (): Link[] => [connection, (guest ??= openConnection(identity.guestToken, signal))];

  async function download(): Promise<void> {
    if (gathered !== null) return;
    gathered = 0;
    try {
      const games = await gatherArchive(players(), {
        clock,
        signal,
        onprogress: (count) => (gathered = count),
      });
      const file = new Blob([JSON.stringify({ name: identity.name, games })], { type: 'application/json' });
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download: 'plouf-games.json' }).click();
      signal.addEventListener('abort', () => URL.revokeObjectURL(href));
    } catch {
      if (!signal.aborted) notices.warn(words.downloadFailed);
    }
    gathered = null;
  }

  /** The token goes last, so that after a failure there is still somebody to forget. */
  async function forget(): Promise<void> {
    if (forgetting || gathered !== null) return;
    forgetting = true;
    for (const player of players()) {
      const ack = await player.send('player:forget', {}, signal);
      if (ack?.ok) continue;
      [forgetting, asking] = [false, false];
      return ack ? notices.refuse(ack.error) : undefined;
    }
    const { forgotten } = words;
    await database.clear();
    await identity.forget();
    notices.warn(forgotten);
  }
</script>

{#snippet downloadButton()}
  <button class="button" aria-disabled={gathered !== null} onclick={download}>
    {gathered === null ? words.download : words.downloading(gathered)}
  </button>
{/snippet}

<section class="card stack">
  <h2>{words.title}</h2>
  {@render downloadButton()}
  <button class="button" aria-haspopup="dialog" onclick={() => (asking = true)}>{words.forget}</button>
</section>

{#if asking}
  <Dialog title={words.confirm} onclose={() => (asking = false)}>
    {#snippet children(close)}
      {#each words.effects as effect (effect)}<p>{effect}</p>{/each}
      <p class="problem">{words.final}</p>
      {@render downloadButton()}
      <button class="button" onclick={close}>{words.keep}</button>
      <button class="button main" aria-disabled={forgetting || gathered !== null} onclick={forget}>
        {words.forget}
      </button>
    {/snippet}
  </Dialog>
{/if}
