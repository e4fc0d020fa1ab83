// What becomes of a group's places, as steps for the store.
import { GROUP_LIMITS, randomPass, refuse, type Result } from '@plouf/shared';
import type { Caller } from '../host/caller.ts';
import { secureRandom } from '../host/chance.ts';
import type { Plan } from '../host/host.ts';
import { drawName, nameOnList } from '../host/naming.ts';
import type { Services } from '../host/services.ts';
import { listOpenEntries } from '../store/reads/groups.ts';
import { flag, placeKey } from '../store/schema.ts';
import { amend, insert, revise, update, type Write } from '../store/writes/steps.ts';
import { membersOf, type GroupCopy, type Place } from './group-host.ts';

export const drawPass = (): string => randomPass(secureRandom);

/** The steps of a change to a group, which loses if it was judged on an old list. */
export const changing = ({ row }: GroupCopy, now: number, ...steps: Write): { ok: true } & Plan => ({
  ok: true,
  write: [revise('groups', row, { changed_at: now }), ...steps],
});

/** A name that nobody else in the group has. */
export function nameIn(group: GroupCopy, wanted: string | undefined, others: readonly string[]): string {
  return nameOnList({ names: group.row.naming, language: group.row.language }, wanted, others);
}

/** New places, for names that the host gives or for a newcomer who holds theirs. */
export function planPlaces(
  group: GroupCopy,
  names: (string | undefined)[],
  holder: Caller | null,
  now: number,
): Result<Plan> {
  const { code: owner, places } = group;
  const taken = membersOf(group).map(({ name }) => name);
  if (taken.length + names.length > GROUP_LIMITS.members) return refuse('group-full');
  const rows = names.map((wanted, index) => {
    const [number, name] = [places.length + index + 1, nameIn(group, wanted, taken)];
    taken.push(name);
    const held = { player: holder?.player ?? null, bot: flag(holder?.bot), given: flag(!holder) };
    return { key: placeKey(owner, number), owner, number, name, pass: drawPass(), ...held };
  });
  return changing(group, now, insert('places', ...rows));
}

/** Its row stays, under a drawn name, for the rounds that it played. It leaves those that have not closed. */
export async function planRemoval(
  { store, now }: Services,
  group: GroupCopy,
  { key }: Place,
): Promise<Result<Plan>> {
  const at = now();
  const entries = await store.read(listOpenEntries, key);
  const leaving = entries.flatMap(({ code, entrant }): Write => [
    revise('tournaments', { code }),
    { type: 'log', code, events: [{ at, type: 'removed', entrant }] },
  ]);
  const gone = {
    removed: 1,
    player: null,
    pass: null,
    name: drawName(group.row.language),
    daily_room: null,
  } as const;
  return {
    ok: true,
    write: [...leaving, ...changing(group, at, update('places', { key }, gone), amend([key], at)).write],
  };
}
