import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../../../../shared/base/dates/dates.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { importingHousehold } from "../../../support/importing.ts";

const SETTINGS = { seed: 20261225, numRuns: 25 };
const SHOPS = ["Kettle Cafe", "City Transit", "Fernhollow Grocer", "Heron Diner"];
const DAYS = 24;

const dateOf = (day) => addDays("2026-03-01", day);
const lineOf = (day, cents, text) => `${dateOf(day)} ${(-cents / 100).toFixed(2)} ${text}`;
const windows = fc.array(
  fc.record({ from: fc.nat(DAYS), length: fc.integer({ min: 1, max: DAYS }), rank: fc.nat(), isOfx: fc.boolean() }),
  { minLength: 2, maxLength: 4 },
);
const isIn = ({ from, length }, day) => from <= day && day < from + length;
const purchases = (cents) =>
  fc.array(
    fc.record({ day: fc.nat(DAYS), lag: fc.nat(3), shop: fc.constantFrom(...SHOPS), cents, tipped: fc.boolean() }),
    {
      minLength: 8,
      maxLength: 40,
      size: "max",
    },
  );

// Few amounts and shops, so that twins and equal neighbours abound. An export shows what is pending on its last day.
const withPendingRows = fc.tuple(purchases(fc.constantFrom(275, 450, 5200)), windows).map(([all, spans]) => {
  const posted = ({ day, lag, shop, cents, tipped }) =>
    lineOf(day + lag, tipped && lag > 0 ? cents * 1.2 : cents, shop);
  const exportOf = (span) => {
    const end = span.from + span.length - 1;
    const booked = all.filter(({ day, lag }) => isIn(span, day + lag)).map(posted);
    const pending = all.filter(({ day, lag }) => day <= end && end < day + lag);
    return {
      ...span,
      format: "csv",
      lines: [...booked.sort(), ...pending.map(({ day, cents, shop }) => `?${lineOf(day, cents, shop)}`)],
    };
  };
  const booked = all.filter(({ day, lag }) => spans.some((span) => isIn(span, day + lag))).map(posted);
  return { exports: spans.map(exportOf), booked: booked.sort() };
});

// One format gives the purchase day and a clean name, the other the posting day and the raw text.
// Every export covers the middle of the month, where there are purchases, so any two of them overlap.
const inTwoFormats = fc.tuple(purchases(fc.constant(0)), windows).map(([drawn, spans]) => {
  const middle = [10, 14].map((day) => ({ day, lag: 0, shop: "Copperleaf Fuel" }));
  const all = [...drawn, ...middle].map((purchase, index) => ({ ...purchase, cents: 300 + index }));
  const shown = ({ from, length, isOfx }) =>
    all.filter(({ day, lag }) => isIn({ from: from % 10, length: 15 + length }, isOfx ? day + lag : day));
  const written = ({ day, lag, cents, shop }, isOfx) =>
    isOfx ? lineOf(day + lag, cents, `POS ${shop.toUpperCase().slice(0, 12)} ${cents}`) : lineOf(day, cents, shop);
  const exports = spans.map((span) => ({
    ...span,
    format: span.isOfx ? "ofx" : "csv",
    lines: shown(span)
      .map((purchase) => written(purchase, span.isOfx))
      .sort(),
  }));
  return { exports, count: new Set(spans.flatMap(shown)).size };
});

/** Imports lists of exports, each list into an account of its own. */
async function accountFiller() {
  const home = await importingHousehold();
  let count = 0;
  return async (exports) => {
    const name = `account ${count++}`;
    const ids = [];
    for (const { lines, format } of exports) ids.push((await home.take(name, lines, format)).id);
    return { lines: () => home.lines(name), undo: (index) => undoImport(home.db, { id: ids[index] }) };
  };
}

const shuffled = (exports) => exports.toSorted((a, b) => a.rank - b.rank).reverse();

test("any order of overlapping exports gives the same ledger, with each booked purchase once", async () => {
  const fill = await accountFiller();
  const property = fc.asyncProperty(withPendingRows, async ({ exports, booked }) => {
    const lines = await (await fill(exports)).lines();
    expect(lines.filter((line) => !line.startsWith("?"))).toEqual(booked);
    expect(await (await fill(shuffled(exports))).lines()).toEqual(lines);
  });
  await fc.assert(property, SETTINGS);
});

test("the same holds for two formats that word and date their rows differently", async () => {
  const fill = await accountFiller();
  const property = fc.asyncProperty(inTwoFormats, async ({ exports, count }) => {
    const lines = await (await fill(exports)).lines();
    expect(lines).toHaveLength(count);
    expect(await (await fill(shuffled(exports))).lines()).toEqual(lines);
  });
  await fc.assert(property, SETTINGS);
});

test("undoing any import leaves the ledger that the others alone would have made", async () => {
  const fill = await accountFiller();
  const property = fc.asyncProperty(fc.oneof(withPendingRows, inTwoFormats), fc.nat(), async ({ exports }, pick) => {
    const index = pick % exports.length;
    const account = await fill(exports);
    await account.undo(index);
    expect(await account.lines()).toEqual(await (await fill(exports.toSpliced(index, 1))).lines());
  });
  await fc.assert(property, SETTINGS);
});
