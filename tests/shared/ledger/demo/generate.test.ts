import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { groupBy, sumBy } from "../../../../shared/base/collections/group.ts";
import { addDays, daysBetween } from "../../../../shared/base/dates/dates.ts";
import { generateDemo } from "../../../../shared/ledger/demo/generate.ts";
import { TODAY } from "../../../support/home.ts";

/** Each account's booked balance at the end of each day on which it moved. */
function dailyBalances(demo) {
  return demo.accounts.map((account) => {
    const own = demo.rows.filter((row) => row.account === account.details.name && !row.pending);
    let balance = account.openingMinor;
    const ends = [...groupBy(own, (row) => row.date).values()].map((rows) => {
      balance += sumBy(rows, (row) => row.amountMinor);
      return balance;
    });
    return { ...account, ends, reached: balance };
  });
}

function expectCoherent(demo, today) {
  const dates = demo.rows.map((row) => row.date);
  expect(dates).toEqual(dates.toSorted());
  expect(dates[0] >= demo.period.from && dates.at(-1) <= today).toBe(true);
  expect(demo.rows.filter((row) => !Number.isInteger(row.amountMinor) || /[{}]/.test(row.description))).toEqual([]);
  for (const { balanceMinor, reached } of dailyBalances(demo)) expect(balanceMinor).toBe(reached);

  const present = new Set(demo.rows);
  const isPaired = (row, other = row.transferWith) =>
    present.has(other) &&
    other.transferWith === row &&
    other.amountMinor === -row.amountMinor &&
    other.account !== row.account &&
    Math.abs(daysBetween(row.date, other.date)) <= 4;
  expect(demo.rows.filter((row) => row.category === "transfer.internal" && !isPaired(row))).toEqual([]);
}

describe.each(["FR", "US"])("the %s demo", (country) => {
  const demo = generateDemo({ country, today: TODAY });
  const texts = ({ rows }) => rows.map((row) => `${row.date} ${row.amountMinor} ${row.description}`);

  test("is the same for one seed, and another for the next", () => {
    expect(texts(generateDemo({ country, today: TODAY }))).toEqual(texts(demo));
    expect(texts(generateDemo({ country, today: TODAY, seed: 2 }))).not.toEqual(texts(demo));
  });

  test("covers thirty whole months and the current one", () => {
    expect(demo.period).toEqual({ from: "2024-06-01", to: "2026-12-25" });
    expect(new Set(demo.rows.map((row) => row.date.slice(0, 7))).size).toBe(31);
  });

  test("adds up, pairs its transfers and is never overdrawn or absurdly rich, whatever the day and seed", () => {
    const holds = (days, seed) => {
      const today = addDays("2024-02-29", days);
      const drawn = generateDemo({ country, today, seed });
      expectCoherent(drawn, today);
      for (const { details, ends } of dailyBalances(drawn)) {
        const [low, high] = { checking: [0, 12_000], savings: [1_000, 45_000], credit: [-9_000, 200] }[details.type];
        expect(Math.min(...ends) / 100).toBeGreaterThanOrEqual(low);
        expect(Math.max(...ends) / 100).toBeLessThanOrEqual(high);
      }
    };
    fc.assert(fc.property(fc.nat(4000), fc.nat(), holds), {
      seed: 1,
      numRuns: 8,
      examples: [
        [0, 0],
        [1, 0],
      ],
    });
  });

  test.each([1, 500, demo.rows.length + 1, 60_000])("has exactly %i rows when asked, and stays coherent", (rows) => {
    const resized = generateDemo({ country, today: TODAY, rows });
    expect(resized.rows).toHaveLength(rows);
    expectCoherent(resized, TODAY);
    const cash = dailyBalances(resized).filter(({ details }) => details.type !== "credit");
    expect(cash.flatMap(({ ends }) => ends.filter((end) => end < 0))).toEqual([]);
  });
});

test("the IBANs pass the mod 97 check", () => {
  for (const { details } of generateDemo({ country: "FR", today: TODAY }).accounts) {
    expect(details.number).toMatch(/^FR\d{25}$/);
    expect(BigInt(`${details.number.slice(4)}1527${details.number.slice(2, 4)}`) % 97n).toBe(1n);
  }
});

test("the card numbers pass the Luhn check", () => {
  const cards = generateDemo({ country: "US", today: TODAY }).accounts.filter(
    ({ details }) => details.type === "credit",
  );
  const weigh = (digit, index) => Number(index % 2 === 0 ? "0246813579"[digit] : digit);
  expect(cards.map(({ details }) => sumBy([...details.number].map(weigh), Number) % 10)).toEqual([0, 0]);
});
