import assert from "node:assert/strict";
import { memoize } from "../../../shared/base/collections/memoize.ts";
import { bankFile, newHome } from "./homes.ts";
import { medianOf, repeat, timeCoach } from "./timing.ts";

/** `coach import` into a new home, its first report and the same file again, as medians. */
export const timeProduct = memoize(async (size) => {
  const runs = await repeat(size > 100_000 ? 1 : 5, () => runOnce(bankFile(size)));
  return Object.fromEntries(Object.keys(runs[0]).map((figure) => [figure, medianOf(runs, figure)]));
});

function runOnce({ path, rows, sumMinor }) {
  const home = newHome();
  const take = () => timeCoach(home, "import", path, "--account", "Main", "--currency", "USD", "--json");
  const first = take();
  const report = timeCoach(home, "spending", "--date-from", rows[0].date, "--date-to", rows.at(-1).date, "--json");
  const again = take();
  home.remove();

  const [taken, retaken] = [JSON.parse(first.stdout), JSON.parse(again.stdout)];
  assert.deepEqual([taken.added, taken.sumMinor, retaken.added], [rows.length, sumMinor, 0]);
  assert(JSON.parse(report.stdout).total > 0);
  return {
    importMs: first.ms,
    reportMs: report.ms,
    againMs: again.ms,
    importBytes: first.peakBytes,
    reportBytes: report.peakBytes,
  };
}
