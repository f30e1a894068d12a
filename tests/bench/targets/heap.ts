import { readCalls } from "./calls.ts";
import { demoHome } from "./homes.ts";
import { withInspector } from "./inspector.ts";
import { count, megabytes, printTable } from "./table.ts";
import { signIn, timeKeystrokes } from "./typing.ts";

const CLOUDFLARE_LIMIT = 128e6;

/** What the worker's isolate holds on workerd, by V8's own count, once every read tool has run with all its arguments. */
export function measureHeap(size = 100_000) {
  const home = demoHome(size);
  return withInspector(home, async (client, inspect, link) => {
    const usedNow = async () => {
      const { usedSize, backingStorageSize = 0 } = await inspect("Runtime.getHeapUsage");
      return usedSize + backingStorageSize;
    };
    // workerd does not answer a request to collect garbage, but a snapshot starts with a full collection.
    const live = () => inspect("HeapProfiler.takeHeapSnapshot").then(usedNow);

    const empty = await live();
    const calls = await readCalls(client);
    const loaded = await live();
    let most = 0;
    for (const { name, usual, others } of calls) {
      for (const args of [usual, ...others]) await client.call(name, args);
      most = Math.max(most, await usedNow());
    }
    await timeKeystrokes(await signIn(link));
    const held = await live();

    // A view that outlived its correction would show here.
    for (const correction of ["pets.pets", "--clear"]) {
      await home.coach("categorize", "1", correction);
      for (const { name, usual } of calls) await client.call(name, usual);
    }
    const corrected = await live();

    printTable(`The worker's heap at ${count(size)} rows`, [
      {
        "Before any call": megabytes(empty),
        "After the first": megabytes(loaded),
        "After all": megabytes(held),
        "After two corrections": megabytes(corrected),
        "Most seen, garbage included": megabytes(most),
      },
    ]);
    const kept = Math.max(held, corrected);
    const work = `The worker's heap at ${count(size)} rows, after every read tool`;
    return [{ work, target: "under 128 MB", measured: megabytes(kept), met: kept < CLOUDFLARE_LIMIT }];
  });
}
