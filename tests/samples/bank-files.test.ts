import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sumBy } from "../../shared/base/collections/group.ts";
import { spanOf } from "../../shared/base/dates/periods.ts";
import { readStatementFile } from "../../shared/ledger/statements/read-file.ts";
import { hasSamples, SAMPLES } from "../support/samples.ts";

const folder = join(SAMPLES, "bank-files");
const samples = hasSamples ? JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")) : [];

async function read({ file, currency }) {
  const options = { fileName: file, currency: currency ?? "EUR", today: "2026-12-25" };
  const { statements } = await readStatementFile(readFileSync(join(folder, file)), options);
  const rows = statements.flatMap((statement) => statement.rows).filter((row) => !row.pending);
  const span = spanOf(rows.map((row) => row.date));
  return { count: rows.length, sumMinor: sumBy(rows, (row) => row.amountMinor), first: span?.from, last: span?.to };
}

describe.skipIf(!hasSamples)("public bank files", () => {
  test.for(samples)("$file gives its published figures, or names what is ambiguous", async (sample) => {
    const { count, sumMinor, first, last } = sample;
    const result = await read(sample).catch((error) => error);
    if (sample.ambiguous && result instanceof Error) expect(result.code).toMatch(/^ambiguous_/);
    else expect(result).toEqual({ count, sumMinor, first, last });
  });
});
