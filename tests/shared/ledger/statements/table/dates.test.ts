import { describe, expect, test } from "vitest";
import { readTable } from "../../../../support/read-table.ts";

const table = (title, dates) =>
  `${title}\nDate;Description;Amount\n${dates.map((date) => `${date};SHOP;-1.50\n`).join("")}`;
const datesOf = async (text, options) => (await readTable(text, options)).rows.map(({ date }) => date);

describe("dates without a year", () => {
  test.for([
    ["Period: 12/15/2025 - 01/14/2026", ["12/20", "01/03"], ["2025-12-20", "2026-01-03"]],
    ["Zeitraum 15.12.2025 bis 14.01.2026", ["20.12.", "03.01."], ["2025-12-20", "2026-01-03"]],
    ["Statement date: 5 January 2026", ["20 Dec", "Jan 3"], ["2025-12-20", "2026-01-03"]],
    ["Relevé de mars 2026", ["04/03", "05/03"], ["2026-03-04", "2026-03-05"]],
    ["Statement 2025", ["02/20", "11/03"], ["2025-02-20", "2025-11-03"]],
    ["Period: 2026-03-01 to 2026-03-31", ["02/27", "03/04"], ["2026-02-27", "2026-03-04"]],
  ])("take it from the title %j", async ([title, written, dates]) => {
    expect(await datesOf(table(title, written))).toEqual(dates);
  });

  test("take each statement's own, in a file of several", async () => {
    expect(await datesOf(table("March 2025", ["03/14"]) + table("March 2026", ["03/14"]))).toEqual([
      "2025-03-14",
      "2026-03-14",
    ]);
  });

  test("leave an open order to the user", async () => {
    const text = table("Statement 2025", ["03/04", "05/06"]);
    await expect(readTable(text)).rejects.toMatchObject({ code: "ambiguous_date_order" });
    expect(await datesOf(text, { dateOrder: "mdy" })).toEqual(["2025-03-04", "2025-05-06"]);
  });

  test("are refused where the file names no year", async () => {
    await expect(readTable(table("Card ending 2019", ["03/14", "03/15"]))).rejects.toThrow("gives the period");
  });
});

test.for(["20260314235959[-5:EST]", "20260314120000.000[0:GMT]", "20260314[+1]", "20260314T235959Z", "202603141200"])(
  "the timestamp %s is its day, as written",
  async (stamp) => {
    expect(await datesOf(table("", [stamp]))).toEqual(["2026-03-14"]);
  },
);
