<script lang="ts">
  import { formatPass, pagePath, type ClosedRound, type Group, type Member } from '@plouf/shared';
  import type { FollowedGroup } from '../../state/group/followed.svelte.ts';
  import type { GroupRounds } from '../../state/group/progress.svelte.ts';
  import { groupText } from '../../text/group.ts';
  import { t } from '../../text/language.svelte.ts';
  import { labelName } from '../../text/names.ts';
  import { titleOf, tournamentText } from '../../text/tournament.ts';
  import Dialog from '../common/Dialog.svelte';
  import RenameForm from '../common/RenameForm.svelte';
  import MemberProgress from './MemberProgress.svelte';
  import Slips from './Slips.svelte';

  /** One member, for the host or for themself: their games, their name and their pass. */
  type Props = {
    followed: FollowedGroup;
    group: Group;
    member: Member;
    closed: GroupRounds;
    onclose: () => void;
  };
  const { followed, group, member, closed, onclose }: Props = $props();

  const { place, date } = $derived(groupText());
  const { me } = $derived(followed);
  const pass = $derived(me.passes?.[member.id] ?? me.pass);
  const played = $derived(
    closed.rounds.filter(({ results }) => results.some((result) => result.member === member.id)).toReversed(),
  );
  let games = $state<Partial<Record<string, { room: string; shots: number }[]>>>({});
  let showsPass = $state(false);
  let renewed = $state(false);
  let removing = $state(false);
  let printing = $state(false);

  async function listGames({ code, results }: ClosedRound): Promise<void> {
    const entrant = results.find((result) => result.member === member.id)?.entrant ?? 0;
    games[code] = (await closed.readRound(code))?.games.flatMap(({ room, entrants, shots }) =>
      entrants.includes(entrant) ? { room, shots: shots[entrants.indexOf(entrant)] ?? 0 } : [],
    );
  }

  // A member who came in by the door has a pass that the host's page has not been told.
  $effect(() => void (pass ?? followed.refresh()));
</script>

<Dialog title={labelName(member)} {onclose}>
  {#if removing}
    <p>{place.removeWhy}</p>
    <button class="button main" onclick={() => followed.order('group:remove', { member: member.id })}>
      {me.host ? place.remove : place.leave}
    </button>
    <button class="button" onclick={() => (removing = false)}>{place.keep}</button>
  {:else}
    {#if me.host}<MemberProgress {member} rounds={closed.rounds} />{/if}
    <div class="row">
      {#if me.host}
        <button
          class="button small"
          onclick={async () => (renewed = await followed.order('group:renew', { member: member.id }))}
        >
          {place.renew}
        </button>
      {/if}
      <button class="button small" aria-expanded={showsPass} onclick={() => (showsPass = !showsPass)}>
        {place.show}
      </button>
      <button class="button small" onclick={() => (printing = true)}>{place.print}</button>
    </div>
    <p class="note" role="status">{renewed ? place.renewed : place.secret}</p>
    {#if showsPass && pass}<p class="pass">{formatPass(pass)}</p>{/if}
    {#each played as round (round.code)}
      <details ontoggle={() => listGames(round)}>
        <summary>{titleOf(round)} · {date(round.closedAt)}</summary>
        <div class="row">
          {#each games[round.code] ?? [] as { room, shots }, index (room)}
            <a class="button small" href={pagePath('room', room)}>
              {round.format === 'race' ? tournamentText().board(index + 1) : index + 1} · {t().shots(shots)}
            </a>
          {/each}
        </div>
      </details>
    {/each}
    <RenameForm
      name={member.name}
      drawn={group.names === 'generated'}
      onrename={(name) => followed.order('group:rename', { member: member.id, name })}
    />
    <button class="button small" onclick={() => (removing = true)}>
      {me.host ? place.remove : place.leave}
    </button>
  {/if}
</Dialog>
{#if printing && pass}<Slips {group} passes={{ [member.id]: pass }} ondone={() => (printing = false)} />{/if}

<style>
  .pass {
    font:
      700 1.6rem ui-monospace,
      Consolas,
      monospace;
    text-align: center;
  }
  summary {
    min-height: 1.75rem;
    cursor: pointer;
  }
</style>
