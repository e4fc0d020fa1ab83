export const MAX_NAME_LENGTH = 24;

/** Marks, spaces and formatting draw nothing by themselves. Nor do a few letters and symbols, such as Braille's blank. */
const DRAWN =
  /[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\u2800\uFFFC\u{13441}\u{13442}\u{1D159}]/u;

/**
 * A name or a title as it is stored and shown: trimmed, without control characters or direction overrides, and cut
 * to length. It is empty when nothing visible is left.
 */
export function cleanLine(typed: string, maxLength: number): string {
  const text = typed
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .replace(/[\p{Cs}\u202A-\u202E\u2066-\u2069]/gu, '')
    .trim();
  const name = Array.from(text).slice(0, maxLength).join('').trim();
  return DRAWN.test(name) ? name : '';
}

export const cleanName = (typed: string): string => cleanLine(typed, MAX_NAME_LENGTH);
