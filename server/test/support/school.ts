import type { Argument, Group } from '@plouf/shared';
import { Client, type Site } from './client.ts';
import { Lesson } from './lesson.ts';

/** A group with a list of names, and its host. */
export class School {
  private constructor(
    readonly site: Site,
    readonly host: Client,
    readonly code: string,
    readonly passes: Record<number, string>,
  ) {}

  static async open(site: Site, ...names: string[]): Promise<School> {
    const host = new Client(site, { name: 'Teacher' });
    const { code } = (await host.must('group:create', { title: 'Sixième B' })).group;
    return new School(site, host, code, (await host.must('group:add', { code, names })).me.passes!);
  }

  /** A new device, on which this member types their pass. */
  async sit(member: number, site = this.site): Promise<Client> {
    const client = new Client(site);
    await client.must('group:join', { pass: this.passes[member] });
    return client;
  }

  /** A round that is running, with these members entered. */
  async round(request: Partial<Argument<'tournament:create'>>, ...members: Client[]): Promise<Lesson> {
    const round = await Lesson.open(
      this.site,
      { format: 'race', boards: 1, ...request, group: this.code },
      this.host,
    );
    for (const member of members) await member.must('tournament:join', { code: round.code });
    await this.host.must('tournament:start', { code: round.code });
    return round;
  }

  async read(): Promise<Group> {
    return (await this.host.must('group:watch', { code: this.code })).group;
  }
}
