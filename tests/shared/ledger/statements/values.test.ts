import { describe, expect, test } from "vitest";
import { inferAmounts } from "../../../../shared/ledger/statements/values/amounts.ts";
import { inferDates } from "../../../../shared/ledger/statements/values/dates.ts";

const cells = (texts) => texts.map((text, at) => ({ line: at + 2, text }));
const dates = (texts, options = {}) => inferDates(cells(texts), { fileName: "a.csv", today: "2026-12-25", ...options });
const amounts = (texts, options = {}) => inferAmounts(cells(texts), { fileName: "a.csv", currency: "EUR", ...options });

describe("dates", () => {
  test.for(
    `2026-03-14|2026/3/14|20260314|14032026|14.3.26|03/14/2026 6:50 PM|2026-03-14T23:59:59.123-08:00|14-Mar-26|14MAR26
    March 14th, 2026|Sat Mar 14 10:00:00 UTC 2026|14. März 2026|14 de marzo de 2026|14 mrt 2026|14 março 2026
    14. maaliskuuta 2026|14 marca 2026|14. března 2026|2026年3月14日|3/14'26|14/03/2026 à 10h30`.split(/\||\n +/),
  )("%s is 14 March 2026", (text) => {
    expect(dates([text]).read(text)).toBe("2026-03-14");
  });

  test.for(["31/02/2026", "14 Mar", "Marché 14 2026", "12.50", "1.234.56"])("%s is no date", (text) => {
    expect(dates([text]).read(text)).toBeNull();
  });

  test("one day above 12 settles the whole column", () => {
    expect(dates(["03/04/2026", "03/13/2026"]).read("03/04/2026")).toBe("2026-03-04");
  });

  test("an open order names the line, both meanings and the flag", () => {
    expect(() => dates(["01/01/2026", "03/04/2026"])).toThrow(
      /a.csv, line 3: .*"03\/04\/2026" could be 3 April 2026 or 4 March 2026.*\n.*--date-order dmy or mdy/,
    );
  });

  test("a payment on the first of each month is not taken for the first days of January", () => {
    expect(() => dates(["01/01/2026", "01/02/2026", "01/03/2026", "01/04/2026", "01/06/2026"])).toThrow("--date-order");
  });

  test("a statement holds no dates months ahead", () => {
    expect(dates(["02/11/2026"], { today: "2026-03-01" }).read("02/11/2026")).toBe("2026-02-11");
  });

  test("rows in order settle it, with a warning", () => {
    const reader = dates(["05/01/2026", "11/01/2026", "02/02/2026", "09/03/2026"]);
    expect(reader.read("05/01/2026")).toBe("2026-01-05");
    expect(String(reader.warnings[0])).toContain("date order");
  });

  test("a two-digit year can come first", () => {
    expect(dates(["24-03-02", "24-03-14", "24-03-21"]).read("24-03-14")).toBe("2024-03-14");
  });

  test("a choice settles an open order, and gives way to a file that rules it out", () => {
    expect(dates(["03/04/2026"], { dateOrder: "mdy" }).read("03/04/2026")).toBe("2026-03-04");
    const reader = dates(["03/04/2026", "13/04/2026"], { dateOrder: "mdy" });
    expect(reader.read("03/04/2026")).toBe("2026-04-03");
    expect(String(reader.warnings[0])).toContain("--date-order mdy was set aside");
  });

  test("two orders in one column are refused", () => {
    expect(() => dates(["13/04/2026", "04/14/2026"])).toThrow("another order");
  });
});

describe("amounts", () => {
  test.for(
    `-1234.5|-1,234.50|-1.234,50|−1\u202f234,50 €|1'234.50-|($1,234.50)|$-1,234.50|- £1,234.50|1234.50 DR|1.234,50 S
    EUR -1234,50|-1.2345E+03|-1234.4999999999998|－１２３４．５０|'-1234.50`.split(/\||\n +/),
  )("%s is 1,234.50 out", (text) => {
    expect(amounts([text]).read(text, "EUR")).toBe(-123450);
  });

  test.for(["", "abc", "12.3.4", "1,23,4", "--5", "(5", "about 5", "NaN", "5%", "0.005", "1e+21"])(
    "%j is no amount",
    (text) => {
      expect(amounts(["1.50"]).read(text, "EUR")).toBeNull();
    },
  );

  test("1.250 follows the other amounts, the currency or the choice", () => {
    expect(amounts(["1.250", "3,50"]).read("1.250", "EUR")).toBe(125000);
    expect(amounts(["1.250", "75"]).read("1.250", "EUR")).toBe(125000);
    expect(amounts(["1.250"], { currency: "KWD" }).read("1.250", "KWD")).toBe(1250);
    expect(amounts(["1,250"], { currency: "JPY" }).read("1,250", "JPY")).toBe(1250);
    expect(amounts(["1.250"], { decimal: "point" }).read("1.250", "EUR")).toBe(125);
  });

  test("1.250 alone is ambiguous", () => {
    expect(() => amounts(["1.250"])).toThrow(/line 2: .*could be 1250 or 1.25.*\n.*--decimal/);
  });

  test("a choice gives way to a file that rules it out", () => {
    const reader = amounts(["1.250", "3,50"], { decimal: "point" });
    expect(reader.read("1.250", "EUR")).toBe(125000);
    expect(String(reader.warnings[0])).toContain("--decimal point was set aside");
  });
});
