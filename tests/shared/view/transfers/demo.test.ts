import { expect, test } from "vitest";
import { generateDemo } from "../../../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../../../shared/ledger/demo/store.ts";
import { TODAY } from "../../../support/home.ts";
import { household } from "../../../support/household.ts";

test.each(["US", "FR"])("the links in the %s demo are exactly the transfers that were generated", async (country) => {
  const demo = generateDemo({ country, today: TODAY });
  const files = Object.fromEntries(Object.entries(demo.memory).map(([path, text]) => [`memory/${path}`, text]));
  const home = await household({}, { files });
  await storeDemo(home.services.db, demo, new Date(0));

  const pairsIn = (rows) =>
    rows
      .filter(({ transferWith, amountMinor }) => transferWith && amountMinor < 0)
      .map(({ date, description, transferWith }) => `${date} ${description} > ${transferWith.description}`);
  const generated = pairsIn(demo.rows);
  expect(generated.length).toBeGreaterThan(20);
  expect(pairsIn((await home.view()).transactions)).toEqual(generated);
});
