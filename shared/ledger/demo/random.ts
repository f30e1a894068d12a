/** A repeatable stream of random numbers. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  pick<Item>(items: ArrayLike<Item>): Item;
}

/** The stream that a text names: its FNV-1a hash seeds a Mulberry32 generator. */
export function randomFrom(seed: string): Random {
  let state = 0x811c9dc5;
  for (let index = 0; index < seed.length; index++) state = Math.imul(state ^ seed.charCodeAt(index), 0x01000193);

  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  return { next, pick: <Item>(items: ArrayLike<Item>) => items[Math.floor(next() * items.length)] as Item };
}
