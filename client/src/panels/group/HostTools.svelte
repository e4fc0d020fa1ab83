<script lang="ts">
  import { pagePath, type Group } from '@plouf/shared';
  import { identity } from '../../state/app.ts';
  import type { FollowedGroup } from '../../state/group/followed.svelte.ts';
  import { groupText } from '../../text/group.ts';
  import Dialog from '../common/Dialog.svelte';
  import LinkCard from '../common/LinkCard.svelte';
  import NameField from '../common/NameField.svelte';
  import PrivateLink from '../common/PrivateLink.svelte';
  import Spreadsheet from '../common/Spreadsheet.svelte';
  import ClassListDialog from './ClassListDialog.svelte';
  import Slips from './Slips.svelte';

  /** How the host fills the group, takes its marks away, and finds it again. */
  const { followed, group }: { followed: FollowedGroup; group: Group } = $props();

  const { tools, door } = $derived(groupText());
  const isEmpty = $derived(group.members.length === 0);
  const path = $derived(pagePath('group', group.code));
  let open = $state<'list' | 'link' | 'join' | 'print' | null>(null);
  const onclose = (): void => void (open = null);
</script>

<section class="card stack">
  <h2>{tools.members}</h2>
  {#if isEmpty}<p>{tools.empty}</p>{/if}
  <button class={['button', { main: isEmpty }]} aria-haspopup="dialog" onclick={() => (open = 'list')}>
    {tools.paste}
  </button>
  <button class="button" aria-haspopup="dialog" onclick={() => (open = 'link')}>{tools.invite}</button>
  {#if !isEmpty}
    <button class="button" onclick={() => followed.refresh().then(() => (open = 'print'))}>
      {tools.print}
    </button>
    <p class="note">{tools.printWhy}</p>
    <Spreadsheet path="api/groups/{group.code}" name="plouf-{group.code}" label={tools.download} />
  {/if}
  {#if !followed.member}<button class="button small" aria-haspopup="dialog" onclick={() => (open = 'join')}>
      {tools.joinToo}
    </button>{/if}
  <h2>{tools.wayBack}</h2>
  <p class="note">{tools.wayBackWhy}</p>
  <PrivateLink credentials={identity} {path} />
</section>
{#if open === 'list'}
  <ClassListDialog {followed} {group} {onclose} />
{:else if open === 'link'}
  <Dialog title={tools.invite} {onclose}>
    <label class="check">
      <input
        type="checkbox"
        checked={group.open}
        onchange={({ currentTarget }) => followed.order('group:door', { open: currentTarget.checked })}
      />{tools.door}
    </label>
    <p class="note">{group.open ? tools.doorOpen(group.code) : tools.doorShut}</p>
    <LinkCard {path} label={tools.link} main />
  </Dialog>
{:else if open === 'join'}
  <Dialog title={tools.joinToo} {onclose}>
    <form
      class="stack"
      onsubmit={(event) => (event.preventDefault(), followed.join(identity.name).then(onclose))}
    >
      {#if group.names === 'chosen'}<NameField />{/if}
      <button class="button main">{door.join}</button>
    </form>
  </Dialog>
{:else if open === 'print'}
  <Slips {group} passes={followed.me.passes ?? {}} withHost ondone={onclose} />
{/if}
