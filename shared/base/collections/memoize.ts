/** Computes once per object, and forgets the result when the object goes. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return remember(new WeakMap<Key, Value>(), compute);
}

/** Computes once per distinct argument, for as long as the returned function lives. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return remember(new Map<Key, Value>(), compute);
}

/** `memoize` for a function that lives as long as the process: it starts afresh once it holds `most` results. */
export function memoizeUpTo<Key, Value>(most: number, compute: (key: Key) => Value): (key: Key) => Value {
  const store = new Map<Key, Value>();
  return remember(store, (key) => {
    if (store.size >= most) store.clear();
    return compute(key);
  });
}

interface Store<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

function remember<Key, Value>(store: Store<Key, Value>, compute: (key: Key) => Value): (key: Key) => Value {
  return (key) => {
    const known = store.get(key);
    if (known !== undefined || store.has(key)) return known as Value;
    const value = compute(key);
    store.set(key, value);
    return value;
  };
}
