<script lang="ts">
  import Picture from '../../board/Picture.svelte';
  import { identity } from '../../state/identity.svelte.ts';
  import type { RoomState } from '../../state/room.svelte.ts';
  import { roomPath, router } from '../../state/router.svelte.ts';
  import { sampleChart } from '../../state/sample.ts';
  import { t } from '../../text/language.svelte.ts';
  import { nameOf } from '../../text/names.ts';
  import Icon from '../common/Icon.svelte';
  import NameField from '../common/NameField.svelte';
  import RulesList from '../common/RulesList.svelte';
  import Title from '../common/Title.svelte';

  /** What a visitor with no seat sees first: the rules, and a choice of joining or watching. */
  const { room }: { room: RoomState } = $props();

  const { game } = $derived(room);
  const { rules } = $derived(game);
  const { door } = $derived(t());
  const open = $derived(game.phase === 'waiting');
  const title = $derived(open ? door.invites(nameOf(game, 0)) : door.full);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void room.sit(identity.name);
  }
</script>

<Title text={title} />
<div class="page">
  <div class="card stack">
    <h1>{title}</h1>
    {#if !open}<p>{door.fullWhy(nameOf(game, 0), nameOf(game, 1))}</p>{/if}
    <div class="rules">
      <div class="picture"><Picture size={rules} chart={sampleChart(rules)} /></div>
      <RulesList {rules} mode={game.mode} />
    </div>
    {#if open}
      <form class="stack" {onsubmit}>
        <NameField />
        <button class="button main">{door.join}</button>
      </form>
    {/if}
    <button class={['button', { main: !open }]} onclick={() => router.go(roomPath(room.code, 'watch'))}>
      <Icon name="eye" />{door.watch}
    </button>
    {#if !open}
      <h2>{door.wasMe}</h2>
      <p class="note">{door.wasMeHow}</p>
    {/if}
  </div>
</div>

<style>
  .page {
    max-width: 34rem;
    padding-top: max(var(--space-3), 10vh - 3.5rem);
  }
  .card {
    padding: clamp(var(--space-4), 4vw, var(--space-5));
  }
  h1 {
    overflow: hidden;
    font-size: clamp(1.4rem, 5vw, 1.9rem);
  }
  h2 {
    margin-top: var(--space-2);
  }
  .rules {
    display: grid;
    grid-template-columns: 30% minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius-small);
    background: var(--paper);
  }
  @media (width < 28rem) {
    .rules {
      grid-template-columns: 100%;
    }
    .picture {
      height: 6.5rem;
    }
  }
</style>
