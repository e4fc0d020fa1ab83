<script lang="ts">
  import type { Group } from '@plouf/shared';
  import { identity } from '../../state/app.ts';
  import type { FollowedGroup } from '../../state/group/followed.svelte.ts';
  import { groupText, groupTitle } from '../../text/group.ts';
  import CodeForm from '../common/CodeForm.svelte';
  import NameField from '../common/NameField.svelte';

  /** A group from outside: a name while its door is open, and a pass at any time. */
  const { followed, group }: { followed: FollowedGroup; group: Group } = $props();

  const { door } = $derived(groupText());
</script>

<div class="page">
  <div class="card stack">
    <h1>{groupTitle(group)}</h1>
    {#if group.open}
      <form class="stack" onsubmit={(event) => (event.preventDefault(), followed.join(identity.name))}>
        {#if group.names === 'chosen'}<NameField />{/if}
        <button class="button main">{door.join}</button>
      </form>
    {/if}
    <p>{group.open ? door.already : door.shut}</p>
    <CodeForm label={door.pass} />
  </div>
</div>

<style>
  .page {
    max-width: 32rem;
  }
</style>
