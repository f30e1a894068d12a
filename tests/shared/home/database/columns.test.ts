import fc from "fast-check";
import { expect, test } from "vitest";
import { insertMany, rowsFromColumns, selectColumns } from "../../../../shared/home/database/columns.ts";
import { transactions } from "../../../../shared/home/database/ledger-tables.ts";
import { factsOf } from "../../../../shared/ledger/store/row-facts.ts";
import { transactionsFromColumns } from "../../../../shared/ledger/store/stored-rows.ts";
import { household } from "../../../support/household.ts";

// Few values each, so that a column is often the same throughout, null throughout, or counts up.
const row = fc.record({
  gap: fc.constantFrom(1, 1, 1, 2),
  amountMinor: fc.constantFrom(-1, 0, 1, 2, Number.MAX_SAFE_INTEGER - 1, Number.MAX_SAFE_INTEGER),
  description: fc.constantFrom("CAFÉ 🙂", '["a", 1]', "007"),
  reference: fc.constantFrom(null, null, "", "12"),
  pending: fc.boolean(),
});

test("rows come back from a bulk insert as they went in, by every way of reading them", async () => {
  const { db } = (await household({ checking: [] })).services;
  for (const drawn of fc.sample(fc.array(row, { minLength: 1, maxLength: 3 }), { seed: 1, numRuns: 150 })) {
    let id = 0;
    const rows = drawn.map(({ gap, ...facts }) => {
      id += gap;
      return { id, accountId: 1, ...factsOf({ date: "2026-03-04", currency: "USD", ...facts }) };
    });
    await db.batch([db.delete(transactions), ...insertMany(db, transactions, rows)]);
    const columns = await selectColumns(db, transactions);
    const readings = [await db.select().from(transactions), rowsFromColumns(transactions, columns)];
    expect([...readings, transactionsFromColumns(columns)]).toEqual([rows, rows, rows]);
  }
});
