import { cleanName, GROUP_LIMITS } from '@plouf/shared';
import { MAX_PASTED_LENGTH, parsePastedTable } from './pasted-table.ts';
import { isSameName, personOf, shortNames, type NameStyle } from './short-names.ts';

/** Rows that may be left out by hand, on top of a full group. */
const SPARE_ROWS = 20;

/** A class list between its paste and its adding: what was read, and what the host makes of it. */
export class ClassList {
  private pasted = $state('');
  style = $state<NameStyle>('initial');
  /** In a column of whole names with nothing else to tell, whether the family name comes first. */
  familyLeads = $state(false);
  private tooLong = $state(false);
  /** The host's own ticks, by line. */
  private ticks = $state.raw<Record<number, boolean>>({});

  readonly table = $derived(parsePastedTable(this.pasted));
  columns = $derived(this.table.columns);

  private readonly people = $derived.by(() => {
    const { table, columns, familyLeads } = this;
    return table.rows
      .map((row) => personOf(row, columns, familyLeads))
      .filter(({ first }) => cleanName(first) !== '');
  });

  /** Someone who is already a member is not added again unless ticked, so that a list can be pasted twice. */
  readonly lines = $derived.by(() => {
    if (this.people.length > GROUP_LIMITS.members + SPARE_ROWS) return [];
    const members = this.members();
    return shortNames(this.people, this.style).map((name, line) => {
      const known = members.some((member) => isSameName(member, name));
      return { name, known, ticked: this.ticks[line] ?? !known };
    });
  });

  readonly names = $derived(this.lines.filter(({ ticked }) => ticked).map(({ name }) => name));

  readonly problem = $derived.by(() => {
    if (this.tooLong) return 'tooLong';
    const tooMany = this.members().length + this.names.length > GROUP_LIMITS.members;
    if (tooMany || this.people.length > this.lines.length) return 'tooMany';
    return this.pasted.trim() !== '' && this.people.length === 0 ? 'noName' : null;
  });

  constructor(private readonly members: () => string[]) {}

  get text(): string {
    return this.pasted;
  }

  set text(text: string) {
    if (this.accepts(text)) [this.pasted, this.ticks] = [text, {}];
  }

  /** Asked before a paste too, since a field takes seconds to lay out a megabyte. */
  accepts(text: string): boolean {
    this.tooLong = text.length > MAX_PASTED_LENGTH;
    return !this.tooLong;
  }

  tick(line: number, ticked: boolean): void {
    this.ticks = { ...this.ticks, [line]: ticked };
  }
}
