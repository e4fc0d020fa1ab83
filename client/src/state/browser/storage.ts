const PREFIX = 'plouf.';

/** What this history entry remembers. It outlives a reload, belongs to one tab, and cannot be blocked. */
export function entryState(): Record<string, unknown> {
  const state: unknown = history.state;
  return typeof state === 'object' && state !== null ? { ...state } : {};
}

export function saveToEntry(key: string, value: unknown): void {
  history.replaceState({ ...entryState(), [key]: value }, '');
}

/** What `save` had to keep in the history entry, for the router to carry to the next one. */
export function unstored(): Record<string, unknown> {
  return Object.fromEntries(Object.entries(entryState()).filter(([key]) => key.startsWith(PREFIX)));
}

export function load(key: string): string | null {
  const kept = entryState()[PREFIX + key];
  if (typeof kept === 'string') return kept;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Where storage is blocked or full, the value goes into the history entry, so that a reload keeps the seat. */
export function save(key: string, value: string): void {
  if (load(key) === value) return;
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    saveToEntry(PREFIX + key, value);
  }
}

export function loadOneOf<Option extends string>(
  key: string,
  options: readonly Option[],
  storage: { load: typeof load } = { load },
): Option | undefined {
  const value = storage.load(key);
  return options.find((option) => option === value);
}

function clear(): void {
  history.replaceState(null, '');
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {
    // Where storage is blocked, the history entry held everything.
  }
}

export const deviceStorage = { load, save, clear, entryState, saveToEntry };
export type Storage = typeof deviceStorage;

/** What one tab remembers until it is closed. Where that is blocked, it remembers nothing. */
export const tabStorage: Pick<Storage, 'load' | 'save'> = {
  load(key) {
    try {
      return sessionStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  },
  save(key, value) {
    try {
      sessionStorage.setItem(PREFIX + key, value);
    } catch {
      // Nothing depends on it but how often a question is asked.
    }
  },
};
