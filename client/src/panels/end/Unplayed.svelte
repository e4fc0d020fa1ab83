<script lang="ts">
  import { isPreset } from '@plouf/shared';
  import { router, services } from '../../state/app.ts';
  import { Launcher } from '../../state/session/launcher.svelte.ts';
  import type { RoomState } from '../../state/room/room.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import { tellEnding } from '../../text/narrate.ts';
  import Message from '../common/Message.svelte';

  /** A game that ended before its first shot. */
  const { room }: { room: RoomState } = $props();

  const { preset } = $derived(room.game);
  const [headline, cause] = $derived(tellEnding(room.game, room.seat));
</script>

{#snippet findAgain()}
  <button
    class="button main"
    onclick={() => isPreset(preset) && new Launcher(services, room.signal).find(preset)}
  >
    {t().home.find}
  </button>
{/snippet}

<Message
  title={headline}
  text="{cause} {t().join.unplayed}"
  children={router.arrival === 'quick' ? findAgain : undefined}
/>
