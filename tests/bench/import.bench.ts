import { addDays } from "../../shared/base/dates/dates.ts";
import { minorToDecimal } from "../../shared/base/money/amount.ts";
import { importFile } from "../../shared/ledger/importing/import-file.ts";
import { undoImport } from "../../shared/ledger/store/undo-import.ts";
import { inNewHome } from "./new-home.ts";

const COUNT = Number(process.env.ROWS ?? 100_000);
const SHOPS = ["FERNHOLLOW GROCER", "KETTLE CAFE", "COPPERLEAF FUEL", "CITY TRANSIT", "HERON DINER"];

const rows = Array.from({ length: COUNT }, (_, at) => ({
  date: addDays("2015-01-01", Math.floor((at * 3650) / COUNT)),
  amountMinor: -(100 + ((at * 7919) % 20_000)),
  description: `${SHOPS[at % SHOPS.length]} ${at % 997}`,
}));

function csvOf(lines) {
  const text = lines.map(
    ({ date, description, amountMinor }) => `${date},${description},${minorToDecimal(amountMinor, "USD")}`,
  );
  return new TextEncoder().encode(`Date,Description,Amount\n${text.join("\n")}\n`);
}

const results = {};
async function measure(name, work) {
  const before = process.cpuUsage();
  const { added = "" } = await work();
  const { user, system } = process.cpuUsage(before);
  results[name] = { "CPU, ms": Math.round((user + system) / 1000), added };
}

await inNewHome(undefined, async (ports) => {
  const take = (name, lines) => {
    const bytes = csvOf(lines);
    return measure(name, () => importFile(ports, bytes, { fileName: "bench.csv", account: "Main", currency: "USD" }));
  };
  await take("first import, reading included", rows);
  await take("the same file again", rows);
  await take("another export of the same rows", rows.slice(1));
  await take(
    "the same rows reworded, two days later",
    rows.map((row) => ({ ...row, date: addDays(row.date, 2), description: `POS ${row.description}` })),
  );
  await measure("undo of that", () => undoImport(ports.db));
});
console.table(results);
