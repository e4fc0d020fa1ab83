// Some cells of one line are a number, with a bit for each: the lowest is the left or top cell.

export const MAX_SIDE = 10;

const POSITIONS = Array.from({ length: 1 << MAX_SIDE }, (_, bits) =>
  Array.from({ length: MAX_SIDE }, (_, position) => position).filter((position) => (bits >> position) & 1),
);

export const positionsOf = (bits: number): readonly number[] => POSITIONS[bits]!;

export const countOf = (bits: number): number => POSITIONS[bits]!.length;

export const span = (start: number, length: number): number => ((1 << length) - 1) << start;

/** The cells just before and just after each of these. */
export const beside = (bits: number): number => (bits << 1) | (bits >> 1);

/** How many cells follow each other from `start` on. */
export function lengthFrom(bits: number, start: number): number {
  let length = 0;
  while ((bits >> (start + length)) & 1) length++;
  return length;
}
