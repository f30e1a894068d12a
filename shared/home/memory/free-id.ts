import { wordsOf } from "../../base/text/words.ts";

/** An id for a new item of the memory, from the words of its name, or from `fallback` if none can be used. */
export function freeId(name: string, fallback: string, isTaken: (id: string) => boolean): string {
  const words = wordsOf(name).filter((word) => /^[a-z0-9]+$/.test(word));
  const stem = words.join("-").slice(0, 70) || fallback;
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
  return id;
}
