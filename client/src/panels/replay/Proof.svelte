<script lang="ts">
  import type { RoomState } from '../../state/room.svelte.ts';
  const { room }: { room: RoomState } = $props();
</script>

{room.code}
