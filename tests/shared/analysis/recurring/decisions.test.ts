import { expect, test } from "vitest";
import { confirmSeries, dismissFinding, restoreFinding } from "../../../../shared/analysis/recurring/decide.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { homeOn, months, paid } from "../../../support/recurring.ts";

const SPRING = paid("NETFLIX.COM", months("2026-02", 7, 4), "-15.49");

async function withNetflix() {
  const home = await homeOn("2026-07-08", SPRING, { until: "2026-05-31" });
  const [{ id }] = await home.series();
  return { ...home, id };
}

test("a series keeps its id through new payments, a new price and older history", async () => {
  const { add, series, id } = await withNetflix();
  await add("checking", paid("NETFLIX.COM", months("2026-06", 7, 2), "-17.99"));
  await add("checking", paid("NETFLIX.COM", months("2025-09", 7, 5), "-13.99"));
  expect(await series()).toMatchObject([{ id, expectedMinor: -1799, payments: { length: 11 } }]);
});

test("an id says nothing of the merchant", async () => {
  const other = await homeOn("2026-05-31", paid("HULU", months("2026-02", 9, 4), "-7.99"));
  expect((await other.series())[0].id).toBe((await withNetflix()).id);
});

test("a dismissed series stays dismissed when its file is removed and imported again, until it is restored", async () => {
  const { services, add, series, tool, id } = await withNetflix();
  await dismissFinding(services, id);
  await undoImport(services.db, 1);
  await add("checking", SPRING);
  expect(await series()).toEqual([]);
  expect((await tool("recurring", { status: "dismissed" })).series).toMatchObject([{ id, decision: "dismissed" }]);
  await restoreFinding(services, id);
  expect(await series()).toHaveLength(1);
});

test("a corrected amount and date hold until the next payment, a corrected kind for good", async () => {
  const { services, add, series, id } = await withNetflix();
  await confirmSeries(services, id, { amount: "19.99", kind: "bill" });
  await confirmSeries(services, id, { nextDate: "2026-06-09" });
  expect(await series()).toMatchObject([{ expectedMinor: -1999, nextDate: "2026-06-09", confidence: "high" }]);
  await add("checking", ["2026-06-09 -18.99 NETFLIX.COM"]);
  expect(await series()).toMatchObject([{ expectedMinor: -1899, kind: "bill", decision: "confirmed" }]);
});

test("a series said to have ended comes back if it is charged again", async () => {
  const { services, add, series, id } = await withNetflix();
  await confirmSeries(services, id, { ended: true });
  expect(await series()).toMatchObject([{ status: "ended", nextDate: null }]);
  await add("checking", ["2026-06-07 -15.49 NETFLIX.COM"]);
  expect(await series()).toMatchObject([{ status: "active" }]);
});

test("one payment and a cadence start a series, which later payments join", async () => {
  const { services, add, series } = await homeOn("2026-09-01", ["2026-03-10 -240 ZORBLAT"], { until: "2026-03-31" });
  const id = await confirmSeries(services, "1", { cadence: "quarterly" });
  expect(await series()).toMatchObject([{ id, nextDate: "2026-06-10", yearlyMinor: -96_000 }]);
  await add("checking", ["2026-06-10 -240 ZORBLAT"]);
  expect(await series()).toMatchObject([{ id, nextDate: "2026-09-10" }]);
});

test.each([
  [{ amount: "0" }, /cannot be zero/],
  [{ amount: "1,5" }, /not an amount/],
  [{ nextDate: "2026-05-01" }, /latest payment was on 2026-05-07/],
  [{ nextDate: "2026-06-09", ended: true }, /one or the other/],
])("the correction %o is refused, and nothing is stored", async (correction, message) => {
  const { services, series, id } = await withNetflix();
  await expect(confirmSeries(services, id, correction)).rejects.toThrow(message);
  expect(await series()).toMatchObject([{ decision: null }]);
});

test.each(["rec_0000000000", "chg_0000000000", "99"])("%s, which is nothing, cannot be dismissed", async (id) => {
  await expect(dismissFinding((await withNetflix()).services, id)).rejects.toThrow(/There is no/);
});
