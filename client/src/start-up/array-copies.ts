// Safari has had the methods that give a changed copy of an array only since 16, and Chrome since 110.
// The page and each worker import this first.
const METHODS = {
  toSorted<Item>(this: Item[], compare?: (a: Item, b: Item) => number): Item[] {
    return this.slice().sort(compare);
  },
  toReversed<Item>(this: Item[]): Item[] {
    return this.slice().reverse();
  },
  toSpliced<Item>(this: Item[], ...change: [start: number, count: number, ...items: Item[]]): Item[] {
    const copy = this.slice();
    copy.splice(...change);
    return copy;
  },
  with<Item>(this: Item[], index: number, item: Item): Item[] {
    if (index >= this.length || index < -this.length) throw new RangeError(`Invalid index: ${index}`);
    const copy = this.slice();
    copy[index < 0 ? index + this.length : index] = item;
    return copy;
  },
};

for (const prototype of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype) as object]) {
  for (const [name, value] of Object.entries(METHODS)) {
    if (!(name in prototype))
      Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  }
}
