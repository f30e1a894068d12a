import { addDays } from "../../shared/base/dates/dates.ts";
import { writeCamt } from "../support/write-statements/camt.ts";
import { writeMt940 } from "../support/write-statements/mt940.ts";
import { writeOfx } from "../support/write-statements/ofx.ts";
import { writeQif } from "../support/write-statements/qif.ts";
import { readOne } from "../support/write-statements/read-back.ts";

const rows = Array.from({ length: 100_000 }, (_, at) => ({
  date: addDays("2020-01-01", Math.floor(at / 50)),
  amountMinor: -1 - at,
  payee: `SHOP ${at}`,
  memo: `Invoice number ${at}`,
}));

async function measure(write) {
  const bytes = new TextEncoder().encode(write({ number: "100", currency: "EUR", openingMinor: 0, rows }));
  const before = process.cpuUsage();
  const read = await readOne(bytes);
  const { user, system } = process.cpuUsage(before);
  return { rows: read.rows.length, MB: Math.round(bytes.length / 1e6), "CPU, ms": Math.round((user + system) / 1000) };
}

console.table({
  OFX: await measure(writeOfx),
  QIF: await measure(writeQif),
  CAMT: await measure(writeCamt),
  MT940: await measure(writeMt940),
});
