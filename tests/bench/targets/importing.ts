import { timeActual } from "./actual.ts";
import { timeBulkInsert } from "./floor.ts";
import { timeHledger } from "./hledger.ts";
import { bankFile } from "./homes.ts";
import { timeProduct } from "./product.ts";
import { count, duration, printTable, times } from "./table.ts";

// A rival is stopped here. Its figure is then a lower bound, and so is the ratio.
const RIVAL_LIMIT_MS = Number(process.env.RIVAL_SECONDS ?? 60) * 1000;

/** The product, the rivals and the floor on the same files. */
export async function measureImport(rows) {
  const sizes = [];
  for (const size of rows ? [rows] : [10_000, 100_000]) sizes.push(await measureSize(size));
  printTable("Importing", sizes.map(lineOf));

  const [small, large] = [sizes[0], sizes.at(-1)];
  const overFloor = large.ours.importMs / large.floor;
  return [
    race(`Import and first report, ${count(large.size)} rows`, bothOf(large.ours), "hledger", large.hledger, 10),
    {
      work: `Import, ${count(large.size)} rows`,
      target: "within 10× of a bulk insert",
      measured: `${duration(large.ours.importMs)} against ${duration(large.floor)}: ${times(overFloor)}`,
      met: overFloor <= 10,
    },
    race(`Import, ${count(small.size)} rows`, small.ours.importMs, "Actual", small.actual.first, 10),
    race("The same file again", small.ours.againMs, "Actual", small.actual.again, 50),
  ];
}

async function measureSize(size) {
  const file = bankFile(size);
  return {
    size,
    ours: await timeProduct(size),
    floor: await timeBulkInsert(file),
    hledger: timeHledger(file, RIVAL_LIMIT_MS),
    actual: timeActual(file, RIVAL_LIMIT_MS),
  };
}

function lineOf({ size, ours, floor, hledger, actual }) {
  return {
    Rows: count(size),
    "Bulk insert": duration(floor),
    "`coach import`": duration(ours.importMs),
    "Actual's import": shown(actual.first),
    "`coach import` again": duration(ours.againMs),
    "Actual's again": shown(actual.again),
    "Import and report": duration(bothOf(ours)),
    hledger: shown(hledger),
  };
}

function race(work, ourMs, rival, run, factor) {
  const target = `${factor}× faster than ${rival}`;
  if (!run) return { work, target, measured: duration(ourMs), met: null };
  const ratio = run.ms / ourMs;
  const measured = `${duration(ourMs)} against ${shown(run)}: ${run.isCutOff ? "over " : ""}${times(ratio)}`;
  return { work, target, measured, met: ratio >= factor || (run.isCutOff ? null : false) };
}

const bothOf = ({ importMs, reportMs }) => importMs + reportMs;

function shown(run) {
  if (!run) return "not run";
  return run.isCutOff ? `over ${run.ms / 1000} s` : duration(run.ms);
}
