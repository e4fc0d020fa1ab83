/**
 * What a spreadsheet expects between columns in a region: a semicolon wherever the comma is the decimal mark, and in
 * Switzerland, which writes a point.
 */
export function separatorFor(locale: string): 'comma' | 'semicolon' {
  const half = new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).format(0.5);
  return half.includes(',') || /-(CH|LI)\b/i.test(locale) ? 'semicolon' : 'comma';
}
