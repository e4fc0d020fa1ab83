/** Long enough for a browser that asks where to save. */
const KEPT_MS = 60_000;

/** Hands the visitor a file, as a download. */
export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export const saveJson = (name: string, value: object): void =>
  saveFile(name, new Blob([JSON.stringify(value)], { type: 'application/json' }));
