/** Remembers the results for the last few keys. Only pure work goes through it, so it changes nothing but time. */
export function memo<Value>(capacity: number): (key: string, compute: () => Value) => Value {
  const known = new Map<string, Value>();
  return (key, compute) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute();
      if (known.size >= capacity) known.delete(known.keys().next().value!);
      known.set(key, value);
    }
    return value;
  };
}
