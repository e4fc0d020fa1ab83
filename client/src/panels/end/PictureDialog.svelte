<script lang="ts">
  import type { Drawing } from '../../board/drawing.ts';
  import { saveFile } from '../../state/browser/save-file.ts';
  import type { Result } from '../../state/room/review/result.ts';
  import type { RoomState } from '../../state/room/room.svelte.ts';
  import { language } from '../../text/language.svelte.ts';
  import { rulesName } from '../../text/names.ts';
  import { resultText } from '../../text/result.ts';
  import Dialog from '../common/Dialog.svelte';
  import ShareButton from '../common/ShareButton.svelte';
  import { paintCard } from './paint-card.ts';

  /** The end card as a PNG. Plain HTTP has no share sheet, but a download and a long press work anywhere. */
  type Props = { room: RoomState; drawing: Drawing; result: Result; onclose: () => void };
  const { room, drawing, result, onclose }: Props = $props();

  const { game } = $derived(room);
  const words = $derived(resultText());
  const name = $derived(`plouf-${room.code}.png`);
  const day = $derived(new Date(game.ending?.at ?? 0).toLocaleDateString(language(), { dateStyle: 'long' }));
  const canvas = $derived(
    paintCard(result, `${rulesName(game.rules, game.preset)} · ${day}`, game.rules, drawing),
  );
  const url = $derived(canvas.toDataURL());

  // Made beforehand, since a share sheet opens only within the tap that asks for it.
  let files = $state.raw<File[]>([]);
  $effect(() => canvas.toBlob((blob) => (files = blob ? [new File([blob], name, { type: blob.type })] : [])));
</script>

<Dialog title={words.pictureTitle} {onclose}>
  <img src={url} alt="{result.title}. {result.verdict}" width={canvas.width} height={canvas.height} />
  <a class="button main" href={url} download={name}>{words.save}</a>
  {#if files[0]}<ShareButton data={{ files }} otherwise={() => files[0] && saveFile(name, files[0])} />{/if}
</Dialog>

<style>
  img {
    width: 100%;
    height: auto;
    max-height: 60svh;
    object-fit: contain;
  }
</style>
