import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { statement } from "../../../support/household.ts";
import { importingHousehold } from "../../../support/importing.ts";

/** The rows that some statements leave, which must be the same in both orders of import. */
async function afterImporting(...statements) {
  const home = await importingHousehold();
  for (const each of statements) await home.take("forwards", each);
  for (const each of statements.toReversed()) await home.take("backwards", each);
  expect(await home.lines("backwards")).toEqual(await home.lines("forwards"));
  return home.lines("forwards");
}

describe("the day on which two exports meet", () => {
  const COFFEE = "2026-03-14 -3.40 KETTLE CAFE";
  const closingAt = (amountMinor, ...lines) =>
    statement(lines, { balance: { date: lines.at(-1).slice(0, 10), amountMinor } });
  const first = closingAt(46_660, "2026-03-13 -30.00 GROCER", COFFEE);

  test("holds a second identical purchase if the balances prove it", async () => {
    expect(await afterImporting(first, closingAt(45_520, COFFEE, "2026-03-16 -8.00 CHEMIST"))).toHaveLength(4);
  });

  test("holds one if they show that it is the same, or show nothing", async () => {
    for (const balance of [45_860, 12_345])
      expect(await afterImporting(first, closingAt(balance, COFFEE, "2026-03-16 -8.00 CHEMIST"))).toHaveLength(3);
  });

  test("is counted right wherever in it the first ends and the second starts", async () => {
    const home = await importingHousehold();
    const day = fc.array(fc.constantFrom([340, "KETTLE CAFE"], [275, "TRANSIT"]), { minLength: 2, maxLength: 6 });
    let accounts = 0;
    const property = fc.asyncProperty(day, fc.nat(), fc.nat(), fc.boolean(), async (bought, a, b, isBackwards) => {
      const all = [["13", 3000, "GROCER"], ...bought.map((row) => ["14", ...row]), ["16", 800, "CHEMIST"]];
      const lines = all.map(([day, cents, text]) => `2026-03-${day} ${(-cents / 100).toFixed(2)} ${text}`);
      const part = (from, to) =>
        closingAt(
          all.slice(0, to).reduce((sum, [, cents]) => sum - cents, 50_000),
          ...lines.slice(from, to),
        );
      const end = 2 + (a % bought.length);
      const parts = [part(0, end), part(1 + (b % end), all.length)];
      const name = `account ${accounts++}`;
      for (const each of isBackwards ? parts.toReversed() : parts) await home.take(name, each);
      expect(await home.lines(name)).toEqual(lines.toSorted());
    });
    await fc.assert(property, { seed: 20261225, numRuns: 80 });
  });
});

describe("instalments that bear the day of their purchase", () => {
  const bill = (month, ...lines) => statement(lines, { period: { from: `2026-${month}-01`, to: `2026-${month}-28` } });

  test.each(["Parcela %/3", "0%/03", "(% of 3)", "rata % di 3"])(
    "are told apart by a count such as %s",
    async (count) => {
      const statements = [1, 2, 3].map((nth) =>
        statement([`2026-03-14 -249.90 AURORA ${count.replace("%", nth)}`, `2026-0${nth + 2}-20 -1${nth}.00 FUEL`]),
      );
      expect(await afterImporting(...statements, statements[1])).toHaveLength(6);
    },
  );

  test("are told apart by their bills' periods, and so are the fares on either side of a closing day", async () => {
    const instalments = ["2026-03-04 -249.90 AURORA", "2026-03-05 -80.00 SOFAS"];
    const march = bill("03", ...instalments, "2026-03-10 -9.00 FUEL", "2026-03-28 -2.75 TRANSIT");
    const april = bill("04", ...instalments, "2026-03-29 -2.75 TRANSIT", "2026-04-12 -11.00 FUEL");
    expect(await afterImporting(march, april, april)).toHaveLength(8);
  });

  test("are not seen in an export that only goes back further than it says", async () => {
    const shared = ["2026-03-04 -249.90 AURORA", "2026-03-10 -9.00 FUEL", "2026-03-20 -2.75 TRANSIT"];
    expect(await afterImporting(bill("03", ...shared), bill("04", ...shared, "2026-04-12 -11.00 FUEL"))).toHaveLength(
      4,
    );
  });

  test("are not seen in the dates that two formats write into a text", async () => {
    const [one, other] = [["2026-11-04 -9.00 CB 03/11 QUORVELL"], ["2026-11-04 -9.00 QUORVELL PARIS 04/11"]];
    expect(await afterImporting(one, other)).toHaveLength(1);
  });
});
