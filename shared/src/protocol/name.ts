export const MAX_NAME_LENGTH = 24;

/**
 * A name as it is stored and shown: trimmed, without control characters or direction overrides, and cut to 24
 * characters. It is empty when nothing visible is left.
 */
export function cleanName(typed: string): string {
  const text = typed
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .replace(/[\p{Cs}\u202A-\u202E\u2066-\u2069]/gu, '')
    .trim();
  const name = Array.from(text).slice(0, MAX_NAME_LENGTH).join('').trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : '';
}
