/** Copies what a field holds. If that fails, the text is left selected, to be copied by hand. */
export async function copyText(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // On plain HTTP there is no clipboard API, but a selection can still be copied.
    field.select();
    return document.execCommand('copy');
  }
}
