import { expect, test } from "vitest";
import { describeGuesses, settingsOf } from "../../../../shared/ledger/settings/settings.ts";
import { withView } from "../../../../shared/view/household/load.ts";
import { household } from "../../../support/household.ts";

const american = { timeZone: "America/Denver", country: "US" };

test.each([
  ["nothing", null, undefined, { country: "US", currency: "USD" }],
  ["a German IBAN", null, { number: "DE89370400440532013000", currency: "EUR" }, { country: "DE", currency: "EUR" }],
  ["a file in pounds", null, { number: null, currency: "GBP" }, { country: "GB", currency: "GBP" }],
  [
    "a file in euros, which is no reason to think of France",
    null,
    { number: null, currency: "EUR" },
    { country: null, currency: "EUR" },
  ],
  ["a declared country", { country: "JP" }, { number: null, currency: "EUR" }, { country: "JP", currency: "JPY" }],
])("on an American computer with %s", (_, declared, first, expected) => {
  expect(settingsOf(declared, first, american)).toMatchObject(expected);
});

test("guesses are said aloud until they are declared", () => {
  expect(String(describeGuesses(settingsOf(null, { number: null, currency: "EUR" }, american)))).toContain(
    "country unknown, currency EUR (from your first file) and time zone America/Denver (from this computer)",
  );
  expect(
    describeGuesses(settingsOf({ country: "IT", currency: "EUR", timezone: "Europe/Rome" }, undefined, american)),
  ).toBeNull();
});

test("today turns at the household's midnight, and the view is rebuilt only then", async () => {
  const home = await household(
    {},
    { env: { COACH_TODAY: "" }, files: { "memory/household.yaml": "timezone: Pacific/Auckland" } },
  );
  let instant = "2026-06-30T11:59:00Z";
  const { view } = withView({ ...home.services, now: () => new Date(instant) });
  const before = await view();
  expect([before.today, await view()]).toEqual(["2026-06-30", before]);
  instant = "2026-06-30T12:00:00Z";
  expect((await view()).today).toBe("2026-07-01");
});

test("a broken household.yaml warns the owner with its line, and stops no report", async () => {
  const home = await household(
    { checking: ["2026-12-04 -3.00 GROCER"] },
    { files: { "memory/household.yaml": "country: US\ncurrency: dollars\n" } },
  );
  const { total, warnings } = await home.tool("spending_by_category");
  expect([total, warnings[0].detail]).toEqual([3, expect.stringMatching(/^household\.yaml, line 2\b.*currency/)]);
});
