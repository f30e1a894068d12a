import { expect, test } from "vitest";
import { saveEcbRates } from "../../../../shared/ledger/rates/ecb-rates.ts";
import { loadRatesFor } from "../../../../shared/ledger/rates/load.ts";
import { removeTypedRate, setTypedRate } from "../../../../shared/ledger/rates/typed-rates.ts";
import { household, statement } from "../../../support/household.ts";

const MONTH = { month: "2026-11" };
const codesOf = ({ warnings }) => warnings.map(({ code }) => code).filter((code) => code.startsWith("currencies"));
const ecb = (currency, date, rate) => ({ currency, date, rate });
const twoCurrencies = (options = {}) =>
  household(
    {
      checking: ["2026-11-03 -30.00 GROCER"],
      paris: statement(["2026-11-08 -100.00 HOTEL", "2026-11-25 -10.00 BAKERY"], { currency: "EUR" }),
    },
    options,
  );

test("what has a rate joins the total, and the rest stays apart", async () => {
  const home = await twoCurrencies();
  await saveEcbRates(home.services.db, [ecb("USD", "2026-11-06", "1.1")]);
  const result = await home.modelTool("spending_by_category", MONTH);
  expect(result).toMatchObject({ currency: "USD", total: 140, other_currencies: [{ currency: "EUR", total: 10 }] });
  expect(codesOf(result)).toEqual(["currencies_converted", "currencies_apart"]);
  expect(codesOf(await home.tool("spending_by_category", { ...MONTH, account: "checking" }))).toEqual([]);
});

test("a typed rate wins over the ECB's until it is removed", async () => {
  const home = await twoCurrencies();
  const { db } = home.services;
  await saveEcbRates(db, [ecb("USD", "2026-11-06", "1.1")]);
  await setTypedRate(db, { base: "EUR", quote: "USD", rate: "9", date: "2026-11-01" });
  await setTypedRate(db, { base: "USD", quote: "EUR", rate: "0.8", date: "2026-11-01" });
  expect(await home.tool("spending_by_category", MONTH)).toMatchObject({ total: 167.5, other_currencies: [] });
  await removeTypedRate(db, "EUR", "USD");
  expect((await home.tool("spending_by_category", MONTH)).total).toBe(140);
});

test("a search shows the bank's amount beside the converted one", async () => {
  const home = await twoCurrencies();
  await saveEcbRates(home.services.db, [ecb("USD", "2026-11-06", "1.1")]);
  expect(await home.modelTool("transactions_search", { amount_min: 105 })).toMatchObject({
    total: -110,
    transactions: [{ amount: -100, currency: "EUR", converted: { amount: -110, currency: "USD" } }],
  });
});

test("the household's currency need not be that of any account", async () => {
  const home = await twoCurrencies({ files: { "memory/household.yaml": "currency: GBP\n" } });
  await saveEcbRates(home.services.db, [ecb("USD", "2026-11-02", "1.25"), ecb("GBP", "2026-11-02", "0.8")]);
  // 30 / 1.25 × 0.8 + 100 × 0.8
  expect(await home.tool("spending_by_category", MONTH)).toMatchObject({ currency: "GBP", total: 99.2 });
});

test("a file seen before writes nothing, and a correction replaces the rate", async () => {
  const home = await twoCurrencies();
  const save = (rate) => saveEcbRates(home.services.db, [ecb("USD", "2026-11-06", rate)]);
  await save("1.1");
  const view = await home.view();
  expect(await save("1.1000")).toMatchObject({ added: 0, corrected: 0 });
  expect(await home.view()).toBe(view);
  expect(await save("1.2")).toMatchObject({ added: 0, corrected: 1 });
  expect((await home.tool("spending_by_category", MONTH)).total).toBe(150);
});

test("only the currencies and years in use are loaded", async () => {
  const home = await twoCurrencies();
  const needed = ecb("USD", "2026-11-01", "1.1");
  await saveEcbRates(home.services.db, [needed, ecb("USD", "2026-10-31", "1"), ecb("JPY", "2026-11-06", "170")]);
  expect((await loadRatesFor(home.services.db, (await home.view()).transactions, "USD")).ecb).toEqual([needed]);
});

test.each(["0", "-1", "0,93", "1e3", ""])('"%s" is refused as a rate', async (rate) => {
  const { services } = await household();
  await expect(setTypedRate(services.db, { base: "USD", quote: "EUR", rate, date: "2026-11-01" })).rejects.toThrow(
    "is not a rate",
  );
});
