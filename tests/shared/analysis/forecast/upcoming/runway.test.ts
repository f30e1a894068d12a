import { expect, test } from "vitest";
import { statement } from "../../../../support/household.ts";
import { CHECKING, halfYear, plannedHome, TODAY } from "../../../../support/planning.ts";

test("money lasts for what is left after the cards, over what a month costs", async () => {
  const home = await plannedHome(
    { checking: CHECKING, card: halfYear("NETFLIX.COM", 12, "-120.00"), savings: ["2026-01-02 1.00 INTEREST"] },
    {
      balances: { checking: 5000, card: -200, savings: 6000 },
      files: {
        "assets.yaml": "assets:\n- {id: jar, kind: cash, value: 1200}\n- {id: car, kind: vehicle, value: 9000}\n",
      },
    },
  );
  // A month costs 1,000 + 80 + 120, of which 1,080 is essential.
  expect(await home.tool("runway")).toMatchObject({
    owed_on_cards: 200,
    usual_spending: 1200,
    essential_spending: 1080,
    months_averaged: 6,
    without_savings: { available: 4800, months_usual: 4, months_essential: 4.4 },
    with_savings: { available: 12000, months_usual: 10, months_essential: 11.1 },
  });
});

test("an unknown balance gives no runway, and an overdraft gives none left", async () => {
  const unknown = await (await plannedHome({ checking: CHECKING }, { balances: {} })).tool("runway");
  expect(unknown).toMatchObject({ with_savings: { months_usual: null }, warnings: [{ code: "unknown_balance" }] });
  const overdrawn = await plannedHome({ checking: CHECKING }, { balances: { checking: -50 } });
  expect((await overdrawn.tool("runway")).without_savings).toMatchObject({ available: -50, months_usual: 0 });
});

test("euros are never added to dollars", async () => {
  const home = await plannedHome({ checking: CHECKING });
  const period = { from: "2026-01-01", to: TODAY };
  const balance = { date: TODAY, amountMinor: 90_000 };
  await home.add("paris", statement(halfYear("EDF ELECTRICITE", 15, "-60.00"), { currency: "EUR", period, balance }));
  expect(await home.tool("runway")).toMatchObject({ cash: 5000, other_currencies: [{ currency: "EUR", cash: 900 }] });
  expect(await home.tool("upcoming_bills")).toMatchObject({ total_due: 1080, other_currencies: [{ total_due: 60 }] });
  expect((await home.tool("what_if")).accounts).toEqual(["checking"]);
});

test("the children's money is not the household's to live on, unless it is asked about", async () => {
  const interest = ["2026-01-02 1.00 INTEREST"];
  const home = await plannedHome(
    { checking: CHECKING, savings: interest, teen: interest, college: interest },
    {
      balances: { checking: 5000, savings: 6000, teen: 300, college: 9000 },
      files: {
        "household.yaml": "country: US\ncurrency: USD\nmembers: [{ id: kim, name: Kim, role: child }]\n",
        "assets.yaml": `assets:
- { id: jar, kind: cash, value: 40, holder: kim }
- { id: pot, kind: savings_account, value: 700, connected: true, account: gone }
`,
      },
    },
  );
  await home.coach("account", "set", "teen", "--owner", "kim");
  await home.coach("account", "set", "college", "--purpose", "kids");
  expect(await home.tool("runway")).toMatchObject({ cash: 5000, savings: 6700 });
  expect(await home.tool("runway", { owner: "kim" })).toMatchObject({ cash: 300, savings: 40 });
  expect(await home.tool("runway", { account: "college" })).toMatchObject({ savings: 9000 });
});
