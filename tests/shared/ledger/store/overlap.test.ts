import { describe, expect, test } from "vitest";
import { addDays } from "../../../../shared/base/dates/dates.ts";
import { statement } from "../../../support/household.ts";
import { importingHousehold } from "../../../support/importing.ts";

const daily = (from, count, text) => Array.from({ length: count }, (_, day) => `${addDays(from, day)} ${text}`);
const withFields = (lines, ...fields) => {
  const made = statement(lines);
  return { ...made, rows: made.rows.map((row, index) => ({ ...row, ...fields[index] })) };
};

/** The ledger after two exports, which must be the same whichever comes first. */
async function ledgerOf(first, second, secondFormat = "csv") {
  const home = await importingHousehold();
  await home.take("forwards", first);
  await home.take("forwards", second, secondFormat);
  await home.take("backwards", second, secondFormat);
  await home.take("backwards", first);
  const lines = await home.lines("forwards");
  expect(await home.lines("backwards")).toEqual(lines);
  return lines;
}

describe("in one format", () => {
  test("identical purchases on one day stay as many as the fuller export shows", async () => {
    const bus = "2026-03-04 -2.75 CITY TRANSIT";
    expect(await ledgerOf([bus, bus], [bus, bus, bus])).toEqual([bus, bus, bus]);
  });

  test.each([
    ["adjacent", "2026-03-07", 12],
    ["one shared day", "2026-03-06", 11],
    ["three shared days", "2026-03-04", 9],
  ])("daily interest is counted once a day: %s", async (_, start, days) => {
    const lines = await ledgerOf(daily("2026-03-01", 6, "0.42 INTEREST"), daily(start, 6, "0.42 INTEREST"));
    expect(lines).toEqual(daily("2026-03-01", days, "0.42 INTEREST"));
  });

  test("a row that posted late is added, though an equal one lies just before the export", async () => {
    const shared = ["2026-03-10 -40.21 FUEL", "2026-03-13 1876.00 PAYROLL"];
    const lines = await ledgerOf(["2026-03-09 -5.65 CAFE", ...shared], [...shared, "2026-03-11 -5.65 CAFE"]);
    expect(lines).toHaveLength(4);
  });

  test("equal amounts at two shops on the day where exports meet stay two", async () => {
    const lines = await ledgerOf(
      ["2026-03-01 -9.00 BOOKS", "2026-03-04 -5.00 CAFE"],
      ["2026-03-04 -5.00 KIOSK", "2026-03-09 -7.00 FUEL"],
    );
    expect(lines).toHaveLength(4);
  });

  test("a row that the bank has since moved to its posting day is still one row", async () => {
    const shared = ["2026-03-01 -40.21 FUEL", "2026-03-02 -9.00 BOOKS"];
    const lines = await ledgerOf([...shared, "2026-03-06 -5.65 CAFE"], [...shared, "2026-03-08 -5.65 CAFE"]);
    expect(lines).toEqual([...shared, "2026-03-08 -5.65 CAFE"]);
  });

  test("references that change, repeat or restart in each file neither add nor lose a row", async () => {
    const numbered = (from) =>
      withFields(daily(from, 3, "0.42 INTEREST"), ...["1", "2", "3"].map((reference) => ({ reference })));
    expect(await ledgerOf(numbered("2026-03-01"), numbered("2026-03-03"))).toHaveLength(5);
    const mandated = (from) =>
      withFields(daily(from, 2, "-3.00 PARKING"), { reference: "M88112" }, { reference: "M88112" });
    expect(await ledgerOf(mandated("2026-03-01"), mandated("2026-03-03"))).toHaveLength(4);
  });

  test("the bank's reference finds a row whose text and date both changed", async () => {
    const reference = "202603040017";
    const first = withFields(["2026-03-04 -61.20 CARD TRANSACTION"], { reference });
    expect(await ledgerOf(first, withFields(["2026-03-06 -61.20 FERNHOLLOW GROCER"], { reference }))).toHaveLength(1);
  });
});

describe("in two formats", () => {
  test("other wording and dates up to three days later add only the new row", async () => {
    const csv = [
      "2026-03-02 -58.73 Fernhollow Grocer",
      "2026-03-06 -23.49 Amazon",
      "2026-03-13 -40.21 Copperleaf Fuel",
    ];
    const ofx = [
      "2026-03-03 -58.73 POS FERNHOLLOW GRO 0412",
      "2026-03-09 -23.49 AMZN MKTP US*2K4",
      "2026-03-16 -40.21 POS COPPERLEAF 88",
      "2026-03-17 -81.90 ACH GLIMMERVALE",
    ];
    expect(await ledgerOf(csv, ofx, "ofx")).toHaveLength(4);
  });

  test("a daily coffee is not doubled when one format runs two days behind", async () => {
    const csv = [...daily("2026-03-01", 15, "-4.50 Kettle Cafe"), "2026-03-09 -58.73 Grocer", "2026-03-12 -9.99 Books"];
    const ofx = [
      ...daily("2026-03-10", 12, "-4.50 POS KETTLE CAFE"),
      "2026-03-11 -58.73 POS GROCER",
      "2026-03-14 -9.99 POS BOOKS",
    ];
    // The coffees of 1 to 19 March, the last of which posted on the 21st.
    expect(await ledgerOf(csv, ofx, "ofx")).toHaveLength(19 + 2);
  });

  test("nor when each purchase takes its own time to post", async () => {
    const bought = daily("2026-03-01", 12, "-4.50 Kettle Cafe").concat(
      [2, 4, 7, 9].map((day) => `2026-03-0${day} -${day}0.00 Grocer`),
    );
    const lags = [0, 0, 3, 2, 1, 0, 3, 3, 0, 1, 2, 0, 0, 2, 3, 2];
    const posted = bought.map(
      (line, at) => `${addDays(line.slice(0, 10), lags[at])}${line.slice(10).toUpperCase()} TX`,
    );
    expect(await ledgerOf(bought, posted, "ofx")).toHaveLength(16);
  });

  test.each([
    ["2026-03-07", 12],
    ["2026-03-06", 11],
  ])("daily interest from %s in other words stays one a day", async (start, days) => {
    const lines = await ledgerOf(
      daily("2026-03-01", 6, "0.42 Interest"),
      daily(start, 6, "0.42 INTEREST CREDIT"),
      "ofx",
    );
    expect(lines).toHaveLength(days);
  });

  test("equal amounts on one day pair by their texts, and keep the details of both", async () => {
    const home = await importingHousehold();
    await home.take(
      "card",
      withFields(["2026-03-04 -10.00 Books", "2026-03-04 -10.00 Cinema"], { mcc: "5942" }, { mcc: "7832" }),
    );
    await home.take("card", ["2026-03-04 -10.00 POS CINEMA 12", "2026-03-04 -10.00 POS BOOKS 7"], "ofx");
    expect(await home.rowsOf("card")).toMatchObject([
      { description: "POS BOOKS 7", mcc: "5942" },
      { description: "POS CINEMA 12", mcc: "7832" },
    ]);
  });
});

describe("a pending charge", () => {
  const before = "2026-03-02 -18.95 BOOKS";
  const pending = [before, "?2026-03-04 -52.00 HERON DINER"];

  test("is replaced by its posted twin, tip included", async () => {
    const posted = [before, "2026-03-06 -62.40 TST* HERON DINER AUSTIN"];
    expect(await ledgerOf(pending, posted)).toEqual(posted);
  });

  test("is replaced from an export that starts after it", async () => {
    expect(await ledgerOf(pending, ["2026-03-06 -62.40 HERON DINER"])).toEqual([
      before,
      "2026-03-06 -62.40 HERON DINER",
    ]);
  });

  test("is dropped when a later export no longer shows it, but not by an older one", async () => {
    expect(await ledgerOf(pending, [before, "2026-03-09 -7.00 FUEL"])).toEqual([before, "2026-03-09 -7.00 FUEL"]);
    expect(await ledgerOf(pending, ["2026-03-01 -7.00 FUEL", before])).toContain(pending[1]);
  });

  test("is not mistaken for an equal purchase that had already posted", async () => {
    const lines = ["2026-03-04 -4.50 CAFE", "?2026-03-04 -4.50 CAFE"];
    expect(await ledgerOf(lines, lines.slice(0, 1))).toEqual(lines);
  });

  test("keeps the user's edits, even if it vanished for a while before it posted", async () => {
    const home = await importingHousehold({ card: pending });
    const id = await home.decide("card", "HERON", { note: "Birthday" });
    expect(await home.take("card", [before, "2026-03-05 -7.00 FUEL"])).toMatchObject({ dropped: 1 });
    expect((await home.ledger()).decisions).toEqual([]);
    expect(await home.take("card", ["2026-03-07 -62.40 HERON DINER"])).toMatchObject({ added: 1, settled: 1 });
    expect((await home.view()).transactions.at(-1)).toMatchObject({
      id,
      amountMinor: -6240,
      pending: false,
      note: "Birthday",
    });
  });
});
