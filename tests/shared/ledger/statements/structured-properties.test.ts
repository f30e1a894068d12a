import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UserError } from "../../../../shared/base/errors/user-error.ts";
import { writeCamt } from "../../../support/write-statements/camt.ts";
import { anyLedger, extentOf } from "../../../support/write-statements/ledger.ts";
import { writeMt940 } from "../../../support/write-statements/mt940.ts";
import { writeOfx } from "../../../support/write-statements/ofx.ts";
import { writeQif } from "../../../support/write-statements/qif.ts";
import { readBack, readOne } from "../../../support/write-statements/read-back.ts";

const seeded = { seed: 20022, numRuns: 150 };
const flag = fc.boolean();
const oneOf = fc.constantFrom;

const FORMATS = [
  {
    name: "OFX",
    write: writeOfx,
    dialects: fc.record({ xml: flag, oneLine: flag, lowerCase: flag, decimalComma: flag }),
  },
  {
    name: "CAMT",
    write: writeCamt,
    dialects: fc.record({
      message: oneOf("052", "053", "054"),
      version: oneOf(2, 4, 8),
      prefix: oneOf("", "ns2"),
      oneLine: flag,
    }),
  },
  {
    name: "MT940",
    write: writeMt940,
    dialects: fc.record({ details: oneOf("free", "german", "dutch"), envelope: flag, rowsPerPage: oneOf(1, 7, 100) }),
  },
  {
    name: "QIF",
    write: writeQif,
    dialects: fc.record({
      dates: oneOf("dmy", "mdy", "quicken", "iso"),
      decimalComma: flag,
      grouped: flag,
      accountBlock: flag,
    }),
  },
];

const edits = fc.array(
  fc.record({
    at: fc.nat(),
    remove: oneOf(0, 1, 3, 40, 100_000),
    insert: oneOf("", "<", ">", "</", "&#", "<![CDATA[", "\n", "\n^\n", "\n:61:", "?", "/", "9", "-", ",", "\0", "é"),
  }),
  { minLength: 1, maxLength: 4 },
);

describe.each(FORMATS)("$name", ({ name, write, dialects }) => {
  test("any ledger reads back equal", async () => {
    const property = fc.asyncProperty(anyLedger, dialects, async (ledger, dialect) => {
      const isQif = name === "QIF";
      const dateOrder = dialect.dates === "dmy" ? "dmy" : "mdy";
      const choices = isQif
        ? { currency: ledger.currency, dateOrder, decimal: dialect.decimalComma ? "comma" : "point" }
        : {};
      const read = await readOne(write(ledger, dialect), choices);
      expect(read.rows).toMatchObject(
        ledger.rows.map(({ date, amountMinor, payee, memo }) => ({
          date,
          amountMinor,
          currency: ledger.currency,
          description: memo ? `${payee} ${memo}` : payee,
        })),
      );
      expect(read).toMatchObject({ warnings: [], skipped: [] });
      if (isQif) return;
      const { to, closingMinor } = extentOf(ledger);
      expect(read.account.number).toBe(ledger.number);
      expect(read.balance).toEqual(dialect.message === "054" ? undefined : { date: to, amountMinor: closingMinor });
    });
    await fc.assert(property, seeded);
  });

  test("a damaged file gives whole amounts on real days, or a message", async () => {
    const property = fc.asyncProperty(anyLedger, dialects, edits, async (ledger, dialect, changes) => {
      let text = write(ledger, dialect);
      for (const { at, remove, insert } of changes) {
        const position = at % (text.length + 1);
        text = text.slice(0, position) + insert + text.slice(position + remove);
      }
      const outcome = await readBack(text, { currency: ledger.currency }).catch((error) => error);
      if (outcome instanceof UserError) return;
      if (outcome instanceof Error) throw outcome;
      for (const row of outcome.statements.flatMap(({ rows }) => rows)) {
        expect(Number.isSafeInteger(row.amountMinor)).toBe(true);
        expect(new Date(row.date).toISOString()).toContain(row.date);
      }
    });
    await fc.assert(property, { ...seeded, numRuns: 400 });
  });
});

test("an OFX list that runs newest first is read oldest first, within each day too", async () => {
  const rows = ["2026-03-01", "2026-03-02", "2026-03-02"].map((date, index) => ({
    date,
    amountMinor: -1 - index,
    payee: "SHOP",
  }));
  const text = writeOfx({ number: "1", currency: "USD", openingMinor: 0, rows }, { newestFirst: true, card: true });
  expect((await readOne(text)).amounts).toEqual([-1, -2, -3]);
});
