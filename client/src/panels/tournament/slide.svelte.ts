const SLIDE = { duration: 450, easing: 'ease-in-out' };

/**
 * Slides a list's rows to their new places whenever `order` changes. Svelte's `animate:flip` does this too, but its
 * runtime is bundled with the first page, where it costs over a kilobyte.
 */
export function slideRows(list: () => HTMLElement | undefined, order: () => unknown): void {
  const rows = (): HTMLElement[] => [...(list()?.querySelectorAll('li') ?? [])];
  let places = new Map<HTMLElement, [x: number, y: number]>();

  $effect(() => {
    order();
    const before = places;
    places = new Map(rows().map((row) => [row, [row.offsetLeft, row.offsetTop]]));
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    for (const [row, [x, y]] of places) {
      const [fromX, fromY] = before.get(row) ?? [x, y];
      if (fromX === x && fromY === y) continue;
      // Added to any slide under way, so that a row that moves twice never jumps.
      const transform = [`translate(${fromX - x}px, ${fromY - y}px)`, 'translate(0, 0)'];
      row.animate({ transform }, { ...SLIDE, composite: 'add' });
    }
  });
}
