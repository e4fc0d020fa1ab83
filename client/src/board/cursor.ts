import { isRiver, type Cell, type Size } from '@plouf/shared';

export const nearest = (size: Size, { x, y }: Cell): Cell => ({
  x: Math.max(0, Math.min(x, size.width - 1)),
  y: Math.max(0, Math.min(y, size.height - 1)),
});

/** Where a key takes the cursor, or null if it is not one that moves it. A river may be drawn either way. */
export function cellAfterKey(size: Size, { x, y }: Cell, key: string): Cell | null {
  const river = isRiver(size);
  const targets: Partial<Record<string, Cell>> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: river ? { x: x - 1, y } : { x, y: y - 1 },
    ArrowDown: river ? { x: x + 1, y } : { x, y: y + 1 },
    Home: { x: 0, y },
    End: { x: size.width, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: size.height },
  };
  const target = targets[key];
  return target ? nearest(size, target) : null;
}
