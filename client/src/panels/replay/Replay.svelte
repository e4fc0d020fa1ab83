<script lang="ts">
  import type { RoomState } from '../../state/room.svelte.ts';
  const { room, reviewing }: { room: RoomState; reviewing: boolean } = $props();
</script>

{room.code}{reviewing}
