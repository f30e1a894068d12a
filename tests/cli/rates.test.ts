import { join } from "node:path";
import { expect, test } from "vitest";
import { ecbXml } from "../support/ecb.ts";
import { scratchHome } from "../support/home.ts";
import { hasSamples, SAMPLES } from "../support/samples.ts";

test("an imported file converts amounts, and a day without a rate names the way out", async () => {
  const home = scratchHome();
  const file = home.write("daily.xml", ecbXml({ "2024-06-28": { USD: "1.0705", GBP: "0.84638" } }, "'"));
  expect(await home.json("rates", "import", file)).toMatchObject({ read: 2, added: 2 });
  expect(await home.coach("rates", "convert", "100", "usd", "gbp", "--on", "2024-06-28")).toContain("= 79.06 GBP");
  expect(await home.run(["rates", "convert", "100", "USD", "GBP"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("coach rates set USD GBP RATE --on 2026-12-25"),
  });
});

test.skipIf(!hasSamples)("dollars and euros are reported apart, and together once there is a rate", async () => {
  const home = scratchHome();
  const sample = (name) => join(SAMPLES, "import-cases", "mixed-currencies", name);
  await home.coach("import", sample("usd.csv"), "--account", "Checking", "--currency", "USD");
  await home.coach("import", sample("eur.csv"), "--account", "Euro Account", "--currency", "EUR");
  const spending = () => home.json("tool", "spending_by_category", "--args", '{"month":"2026-11"}');
  expect(await spending()).toMatchObject({ total: 279.45, other_currencies: [{ currency: "EUR", total: 385.73 }] });
  expect((await home.json("rates", "list")).missing).toMatchObject([{ currency: "EUR", transactions: 5 }]);

  await home.coach("rates", "set", "EUR", "USD", "1.2", "--on", "2026-11-01");
  // 279.45 + 316.80 + 11.22 + 21.60 + 87.12 + 26.14
  expect(await spending()).toMatchObject({ currency: "USD", total: 742.33, other_currencies: [] });
});

test("a typed rate holds from today, is listed, and can be removed", async () => {
  const home = scratchHome();
  const rate = { base: "USD", quote: "EUR", rate: "0.93", date: "2026-12-25" };
  expect(await home.json("rates", "set", "usd", "eur", "0.93")).toEqual(rate);
  expect(await home.json("rates")).toEqual({ typed: [rate], ecb: [], missing: [] });
  expect(await home.coach("rates", "remove", "EUR", "USD")).toContain("Removed 1 USD = 0.93 EUR of 2026-12-25.");
});
