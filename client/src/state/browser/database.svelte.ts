import { openDB, type IDBPDatabase } from 'idb';

/** The format of all that is stored. To change the shape of a row, raise it and rewrite the rows in `upgrade`. */
const FORMAT = 1;
const ROWS = 'rows';

type Row = { table: string; key: string; value: unknown };

/** Plain data of one kind, by key. Nothing here rejects: what the browser will not store lasts as long as the page. */
export type Table<Value> = {
  get(key: string): Promise<Value | undefined>;
  /** In the order of their keys. */
  all(): Promise<Value[]>;
  put(key: string, value: Value): Promise<void>;
  /** Reads and writes as one step, whatever other tabs do. Nothing is written if `change` gives undefined. */
  update(key: string, change: (value: Value | undefined) => Value | undefined): Promise<void>;
};

const idOf = ({ table, key }: Omit<Row, 'value'>): string => `${table} ${key}`;

async function succeeds(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch {
    return false;
  }
}

/** What this site keeps on the device, in IndexedDB. */
export class Database {
  /** Whether the browser has refused something, being full or told to store nothing. A reload would lose it. */
  hasUnsaved = $state(false);
  private readonly unsaved = new Map<string, Row>();
  private opening: Promise<IDBPDatabase> | undefined;

  constructor(private readonly name: string) {}

  table<Value>(table: string): Table<Value> {
    const update: Table<Value>['update'] = (key, change) =>
      this.update(table, key, (value) => change(value as Value | undefined));
    return {
      get: async (key) => (await this.rows([table, key], [table, key]))[0]?.value as Value | undefined,
      all: async () => (await this.rows([table], [table, []])).map(({ value }) => value as Value),
      put: (key, value) => update(key, () => value),
      update,
    };
  }

  async clear(): Promise<void> {
    this.unsaved.clear();
    this.hasUnsaved = false;
    // A database that cannot be opened holds nothing.
    await (await this.open().catch(() => null))?.clear(ROWS);
  }

  private async open(): Promise<IDBPDatabase> {
    const forget = (): void => (this.opening = undefined);
    const opening = (this.opening ??= openDB(this.name, FORMAT, {
      upgrade: (database) => void database.createObjectStore(ROWS, { keyPath: ['table', 'key'] }),
      // A page of a later format waits for this one to let go.
      blocking: () => void opening.then((database) => database.close()).then(forget),
      terminated: forget,
    }));
    return opening;
  }

  /** The rows between two keys. In IndexedDB's order, an array comes after any string. */
  private async rows(from: string[], to: IDBValidKey[]): Promise<Row[]> {
    const stored = await this.open()
      .then((database): Promise<Row[]> => database.getAll(ROWS, IDBKeyRange.bound(from, to)))
      .catch(() => []);
    const unsaved = [...this.unsaved.values()].filter(({ table, key }) =>
      from.every((part, index) => part === [table, key][index]),
    );
    const rows = new Map([...stored, ...unsaved].map((row) => [idOf(row), row]));
    return [...rows.values()].sort((one, other) => (idOf(one) < idOf(other) ? -1 : 1));
  }

  private async update(table: string, key: string, change: (value: unknown) => unknown): Promise<void> {
    const id = idOf({ table, key });
    // Strict, so that what is then shown outlasts a dead battery.
    const writing = await this.open()
      .then((database) => database.transaction(ROWS, 'readwrite', { durability: 'strict' }))
      .catch(() => null);
    const committed = writing && succeeds(() => writing.done);
    const stored = (await writing?.store.get([table, key]).catch(() => undefined)) as Row | undefined;
    const value = $state.snapshot(change((this.unsaved.get(id) ?? stored)?.value));
    if (value === undefined) return;
    const row = { table, key, value };
    const isStored = writing && (await succeeds(() => writing.store.put(row))) && (await committed);
    if (isStored) this.unsaved.delete(id);
    else this.unsaved.set(id, row);
    this.hasUnsaved = this.unsaved.size > 0;
  }
}
