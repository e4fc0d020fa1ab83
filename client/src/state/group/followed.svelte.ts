import {
  pagePath,
  type Argument,
  type CommandName,
  type Group,
  type GroupMe,
  type Member,
  type Refusal,
  type Round,
} from '@plouf/shared';
import { randomId } from '../browser/chance.ts';
import type { Services } from '../services.ts';
import type { Sitting } from './sitting.svelte.ts';

type Order = Exclude<Extract<CommandName, `group:${string}`>, 'group:create' | 'group:watch' | 'group:leave'>;

const NOBODY: GroupMe = { host: false, member: null };
/** So many names fit in one message, whatever their script. */
const NAMES_A_MESSAGE = 100;

export const liveRounds = ({ rounds }: Group): Round[] => rounds.filter(({ phase }) => phase !== 'closed');

/** One group as this tab follows it, on its own page and in its rounds. */
export class FollowedGroup {
  group = $state.raw<Group | null>(null);
  me = $state.raw(NOBODY);
  /** Why it cannot be shown. */
  refusal = $state.raw<Refusal | null>(null);
  /** Whether the page on show may be left for a round that begins. */
  isIdle: () => boolean = () => false;

  private readonly leaving = new AbortController();

  constructor(
    private readonly services: Services,
    readonly code: string,
    readonly sitting: Sitting,
  ) {
    services.connection.listen(
      {
        connect: () => void (this.group && this.refresh()),
        'group:amended': (amended) => void (amended.code === code && this.refresh()),
        'group:state': ({ group }) => {
          // A push that was held back may be older than the last acknowledgement.
          if (group.code === code && this.group && group.now >= this.group.now) this.show(group);
        },
      },
      this.leaving.signal,
    );
    void this.refresh();
  }

  // Not `$derived`: that stops updating with the component that made it, and this state goes from page to page.
  get member(): Member | null {
    return this.group?.members.find(({ id }) => id === this.me.member) ?? null;
  }

  stop(): void {
    this.leaving.abort();
    void this.services.connection.sendOnce('group:leave', {});
  }

  async refresh(): Promise<void> {
    const ack = await this.services.connection.send('group:watch', { code: this.code }, this.leaving.signal);
    if (ack?.ok) this.adopt(ack);
    else if (ack) [this.refusal, this.group, this.me] = [ack.error, null, NOBODY];
  }

  /** Sends one of the group's commands, tells any refusal, and gives whether it was done. */
  async order<Name extends Order>(name: Name, fields: Omit<Argument<Name>, 'code' | 'id'>): Promise<boolean> {
    const argument = { ...fields, code: this.code, id: randomId() } as Argument<Order>;
    const ack = await this.services.connection.send<Order>(name, argument, this.leaving.signal);
    if (ack?.ok) this.adopt(ack);
    else if (ack) {
      this.services.notices.refuse(ack.error);
      void this.refresh();
    }
    return ack?.ok === true;
  }

  /** Takes a new place through the door, which a host may pass while it is closed to others. */
  async join(name: string): Promise<void> {
    const shut = this.me.host && this.group?.open === false;
    if (shut) await this.order('group:door', { open: true });
    if (await this.order('group:join', { name })) this.sitting.begin('own');
    if (shut) await this.order('group:door', { open: false });
  }

  async add(names: string[]): Promise<boolean> {
    for (let from = 0; from < names.length; from += NAMES_A_MESSAGE) {
      if (!(await this.order('group:add', { names: names.slice(from, from + NAMES_A_MESSAGE) })))
        return false;
    }
    return true;
  }

  private adopt({ group, me }: { group: Group; me: GroupMe }): void {
    // To someone who has just come in, every round is new, and none has just begun.
    if (me.member !== this.me.member) this.group = null;
    [this.me, this.refusal] = [me, null];
    this.show(group);
  }

  private show(group: Group): void {
    const known = this.group?.rounds;
    this.group = group;
    const begun = known && liveRounds(group).find(({ code }) => !known.some((round) => round.code === code));
    if (begun && this.member && !this.me.host && this.isIdle() && this.sitting.check())
      this.services.router.go(pagePath('tournament', begun.code));
  }
}
