import assert from "node:assert/strict";
import { median } from "../../../shared/base/collections/statistics.ts";
import { demoHome } from "./homes.ts";
import { withServer } from "./mcp-client.ts";
import { count, duration, printTable } from "./table.ts";
import { medianOf, repeat, timeOf } from "./timing.ts";

// The target's answer is the first. The other needs the recurring series and the back-test anew as well.
const TOOLS = ["spending_by_category", "safe_to_spend"];

/** A server's first answer after it starts, beside its first after `coach categorize` has refiled a merchant. */
export async function measureCorrection(size = 100_000) {
  const home = demoHome(size);
  const lines = [];
  for (const tool of TOOLS) {
    const starts = await repeat(3, () => withServer(home, (client, server) => timeAnswers(home, client, server, tool)));
    lines.push({ tool, cold: medianOf(starts, "cold"), corrected: median(starts.flatMap(({ after }) => after)) });
  }
  printTable(
    `First answers at ${count(size)} rows`,
    lines.map(({ tool, cold, corrected }) => ({
      Tool: tool,
      "After a start": duration(cold),
      "After a correction": duration(corrected),
    })),
  );
  const [{ cold, corrected }] = lines;
  return [
    {
      work: `First answer after one correction, ${count(size)} rows`,
      target: "under a fifth of a cold start's",
      measured: `${duration(corrected)} against ${duration(cold)}: ${(corrected / cold).toFixed(2)}`,
      met: corrected < cold / 5,
    },
  ];
}

async function timeAnswers(home, { answer }, { readyAt, request, record }, tool) {
  await answer(tool);
  const cold = performance.now() - readyAt;

  const search = { category: "food.groceries", limit: 1 };
  const found = await request("/api/v1/tools/transactions_search", record.secret, search);
  const id = String((await found.json()).transactions[0].ref);
  const after = [];
  for (const correction of ["pets.pets", "--clear"]) {
    const before = await answer("spending_by_category");
    await home.coach("categorize", id, correction);
    after.push(await timeOf(() => answer(tool)));
    assert.notDeepEqual(await answer("spending_by_category"), before);
  }
  return { cold, after };
}
