import { nameOnList } from '../host/naming.ts';
import { findKind } from '../store/reads/codes.ts';
import { findDay } from '../store/reads/days.ts';
import { selectOccupants } from '../store/reads/rooms.ts';
import { findTournament, readEntrants, readPlaces } from '../store/reads/tournaments.ts';
import type { Store } from '../store/store.ts';
import { amend, remove, revise, ROOMS_AT_ONCE, update, type Write } from '../store/writes/steps.ts';
import { deleteDay, deleteGroup, deleteRooms, deleteTournament } from './deletion.ts';

/** What `plouf admin` does to a code. Each method gives false if the code is unknown. */
export class Moderation {
  constructor(
    private readonly store: Store,
    private readonly language: string,
    private readonly now: number,
  ) {}

  /** Takes it off the lists, drops its title, and replaces every name in it. Play goes on, and scores stay. */
  async hide(code: string): Promise<boolean> {
    const { store } = this;
    const kind = await store.read(findKind, code);
    if (kind === 'room' || kind === 'day')
      await this.hideRooms(kind === 'room' ? 'code' : 'tournament', code);
    const round = (await store.read(findTournament, code))?.group_code;
    if (round)
      await this.hidePlaces(
        round,
        (await store.read(readEntrants, code)).map(({ place }) => place),
      );
    else if (kind) await this.hidePlaces(code, null);
    await store.write([
      revise('tournaments', { code }, { title: '' }),
      update('tournaments', { group_code: code }, { title: '' }),
      revise('groups', { code: round ?? code }, round ? {} : { title: '' }),
      amend(kind ? [code] : [], this.now),
    ]);
    return kind !== undefined;
  }

  async delete(code: string): Promise<boolean> {
    const { store, now } = this;
    const kind = await store.read(findKind, code);
    if (kind === 'room') await this.deleteRoom(code);
    if (kind === 'tournament') await deleteTournament(store, code, now);
    if (kind === 'group') await deleteGroup(store, code, now);
    const day = (await store.read(findDay, { code }))?.day;
    if (day) await deleteDay(store, code, now, [remove('day_entries', { day })]);
    return kind !== undefined;
  }

  /** Its tournament or its day would otherwise wait for its end for ever. */
  private async deleteRoom(room: string): Promise<void> {
    const { store, now } = this;
    const { tournament: code } = await store.read((db) =>
      db.selectFrom('rooms').select('tournament').where('code', '=', room).executeTakeFirstOrThrow(),
    );
    if (code !== null) {
      const day = (await store.read(findDay, { code }))?.day;
      await store.write([
        day
          ? update('day_entries', { day, room }, { finished: 1 })
          : { type: 'log', code, events: [{ at: now, type: 'voided', room }] },
      ]);
    }
    await deleteRooms(store, (rooms) => rooms.where('code', '=', room), now);
  }

  private async hideRooms(by: 'code' | 'tournament', code: string): Promise<void> {
    const { store } = this;
    const all = await store.read((db) =>
      selectOccupants(db).select(['code', 'owner']).where(`rooms.${by}`, '=', code).execute(),
    );
    for (const { owner, place } of all) if (owner && place) await this.hidePlaces(owner, [place]);
    while (all.length > 0) {
      const seats = all.splice(0, ROOMS_AT_ONCE);
      await store.write([
        update('rooms', { id: seats.map(({ id }) => id) }, { listed: 0, queue: null }),
        ...seats.map(({ id, seat }) =>
          update('seat_names', { room_id: id, seat }, { name: this.draw([]), rematch_name: null }),
        ),
        amend([...new Set(seats.map((seat) => seat.code))], this.now),
      ]);
    }
  }

  /** Null stands for all of the owner's places. */
  private async hidePlaces(owner: string, keys: string[] | null): Promise<void> {
    const places = await this.store.read(readPlaces, owner);
    const taken = places.map(({ name }) => name);
    const hidden = keys ?? places.map(({ key }) => key);
    const renamings: Write = hidden.map((key) => {
      taken.push(this.draw(taken));
      return update('places', { key }, { name: taken.at(-1), given: 1 });
    });
    const list = { code: owner };
    await this.store.write([
      revise('tournaments', list),
      revise('groups', list),
      ...renamings,
      amend([...hidden, owner], this.now),
    ]);
  }

  private draw(taken: readonly string[]): string {
    return nameOnList({ names: 'generated', language: this.language }, undefined, taken);
  }
}
