<script lang="ts">
  import type { Entrant } from '@plouf/shared';
  import type { FollowedTournament } from '../../../state/tournament/followed.svelte.ts';
  import { labelName } from '../../../text/names.ts';
  import { tournamentText } from '../../../text/tournament.ts';
  import Dialog from '../../common/Dialog.svelte';

  type Props = { followed: FollowedTournament; entrant: Entrant; onclose: () => void };
  const { followed, entrant, onclose }: Props = $props();

  const { host } = $derived(tournamentText());

  function remove(close: () => void): void {
    void followed.remove(entrant.id);
    close();
  }
</script>

<Dialog title={host.removeName(labelName(entrant))} {onclose}>
  {#snippet children(close)}
    <p>{host.removeWhy}</p>
    <button class="button main" onclick={() => remove(close)}>{host.remove}</button>
    <button class="button" onclick={close}>{host.keep}</button>
  {/snippet}
</Dialog>
