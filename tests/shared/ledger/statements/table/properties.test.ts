import fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../../../../../shared/base/errors/user-error.ts";
import { readTable } from "../../../../support/read-table.ts";
import { dialects, ledgers, writeTable } from "../../../../support/write-table.ts";

const SEED = 20260314;
const RUNS = 300;

const dayAndMonthSwap = ({ date }) => Number(date.slice(8)) <= 12;

test("any ledger in any dialect reads back equal, once what is open has been answered", async () => {
  const property = fc.asyncProperty(ledgers, dialects, async (ledger, dialect) => {
    const file = writeTable(ledger, dialect);
    const isOpen = dialect.date.order && ledger.every(dayAndMonthSwap);
    const read = await readTable(file, {
      dateOrder: isOpen ? dialect.date.order : undefined,
      accountType: dialect.money.type,
    });
    expect(read.lines.toSorted()).toEqual(ledger.map((row) => `${row.date} ${row.amount} ${row.text}`).toSorted());
    expect(read.rows.map((row) => row.date)).toEqual(ledger.map((row) => row.date));
    expect(
      read.warnings.filter((warning) => !warning.includes("--spending-sign") && !warning.includes("No header")),
    ).toEqual([]);
    if (dialect.hasBalance && dialect.words) expect(read.statement.balance.amountMinor).toBe(ledger.at(-1).balance);
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});

test("with no answer, an open date order is read right, warned of or refused", async () => {
  const early = ledgers.map((ledger) => ledger.filter(dayAndMonthSwap)).filter((ledger) => ledger.length > 0);
  const property = fc.asyncProperty(early, dialects, async (ledger, dialect) => {
    const plain = { ...dialect, hasBalance: false };
    const read = await readTable(writeTable(ledger, plain), { spendingSign: dialect.money.sign ?? "negative" }).catch(
      (error) => error,
    );
    if (read instanceof Error) expect(read.code).toBe("ambiguous_date_order");
    else if (!read.warnings.some((warning) => warning.includes("--date-order"))) {
      expect(read.rows.map((row) => row.date)).toEqual(ledger.map((row) => row.date));
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});

test("a mutated file is read or refused, and never crashes the reader", async () => {
  const bytes = fc.oneof(fc.constantFrom(...Buffer.from('",;\n\t-.0(<')), fc.nat(255));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.array(bytes, { maxLength: 4 })), {
    minLength: 1,
    maxLength: 6,
  });
  const property = fc.asyncProperty(ledgers, dialects, edits, async (ledger, dialect, changes) => {
    const file = [...writeTable(ledger, dialect)];
    for (const [at, removed, added] of changes) file.splice(at % (file.length + 1), removed, ...added);
    const read = await readTable(Uint8Array.from(file)).catch((error) => error);
    if (read instanceof Error) expect(read).toBeInstanceOf(UserError);
    else expect(read.amounts.every(Number.isSafeInteger)).toBe(true);
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});
