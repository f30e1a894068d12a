import fc from "fast-check";
import { expect, test } from "vitest";
import { shareOut } from "../../../../shared/base/money/shares.ts";
import { household, statement } from "../../../support/household.ts";

const MEMBERS = `members:
  - { id: ana, name: Ana Quill, role: adult }
  - { id: ben, name: Ben Quill, role: adult }
  - { id: tom, name: Tom Quill, role: child }
`;

async function family(accounts, more = "") {
  const home = await household(accounts, { files: { "memory/household.yaml": MEMBERS + more } });
  // Each account is named after its owner.
  await home.services.db.run("update accounts set owner = name");
  await home.services.db.run("update ledger_state set revision = revision + 1");
  return home;
}

test("shares of a cost sum to the cost, and none is a cent off its exact part", () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1e9 }), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.integer({ min: -1e12, max: 1e12 }), weights, (cost, parts) => {
    const [shares, whole] = [shareOut(cost, parts), parts.reduce((a, b) => a + b)];
    expect(shares.reduce((a, b) => a + b)).toBe(cost);
    for (const [index, share] of shares.entries())
      expect(Math.abs(share - cost * (parts[index] / whole))).toBeLessThan(1.001);
  });
  fc.assert(property, { seed: 1 });
  expect(shareOut(100, [1, 1, 1])).toEqual([34, 33, 33]);
});

test("costs are shared by the first matching rule, and only personal payments need settling", async () => {
  const home = await family({
    ana: ["2026-11-01 3000.00 PAYROLL", "2026-11-03 -1000.00 LARKSPUR RENT"],
    ben: ["2026-11-02 1000.00 PAYROLL", "2026-11-05 -100.01 GROCER", "2026-11-06 -7.00 PHARMACY"],
    joint: ["2026-11-07 -200.00 GROCER"],
    tom: ["2026-11-08 -4.00 GROCER"],
  });
  await home.coach("household", "allocate", "roof", "--group", "housing", "--method", "income");
  await home.coach(
    "household",
    "allocate",
    "food",
    "--group",
    "food",
    "--method",
    "custom",
    "--shares",
    "{ana: 50, ben: 50}",
  );
  // Rent: Ben earns a quarter, so owes 250.00. Food: Ana owes half of the 100.01 that Ben paid.
  expect(await home.tool("who_pays", { months: 1 })).toMatchObject({
    allocations: [
      {
        cost: 1000,
        members: [
          { share_pct: 75, share: 750, settlement: 250 },
          { share: 250, settlement: -250 },
        ],
      },
      {
        cost: 304.01,
        paid_jointly: 200,
        paid_by_others: [{ member: "tom", paid: 4 }],
        members: [
          { share: 152.01, settlement: -50.01 },
          { share: 152, settlement: 50.01 },
        ],
      },
    ],
    settlements: [
      { member: "ana", settlement: 199.99 },
      { member: "ben", settlement: -199.99 },
    ],
    unallocated: 7,
  });
});

test("with no income to go by, shares by income are unknown rather than equal", async () => {
  const home = await family(
    { ana: ["2026-11-03 -1000.00 LARKSPUR RENT"] },
    "allocations: [{ id: roof, match: { group: housing }, method: income }]",
  );
  const { allocations, warnings } = await home.modelTool("who_pays");
  expect([allocations[0].members, warnings.at(-1).code]).toEqual([[], "shares_unknown"]);
});

test("a child's regular top-up is pocket money, the rest is extra, and balances are worked back", async () => {
  const months = ["09", "10", "11", "12"];
  const snacks = ["09-10", "09-23", "10-02", "10-19", "11-06", "11-27", "12-04"].map(
    (day) => `2026-${day} -2.00 BAKERY`,
  );
  const tom = [
    ...months.map((month) => `2026-${month}-01 20.00 TRANSFER FROM ANA QUILL`),
    ...snacks,
    "2026-11-15 50.00 ZELLE FROM ROSA PELL",
    "2026-12-22 -16.00 DINER",
  ];
  const home = await family({
    ana: months.map((month) => `2026-${month}-01 -20.00 TRANSFER TO TOM QUILL`),
    tom: statement(tom, { balance: { date: "2026-12-24", amountMinor: 100_00 } }),
  });
  await home.coach(
    "household",
    "budget",
    "eat",
    "--member",
    "tom",
    "--period",
    "weekly",
    "--limit",
    "20",
    "--group",
    "food",
  );
  expect((await home.modelTool("kids_money", { months: 3 })).children).toMatchObject([
    {
      member: "kid-1",
      received: 110,
      pocket_money: { total: 60, latest_amount: 20, rhythm: "monthly", sources: [{ member: "adult-1", count: 3 }] },
      extras: { total: 50, share_pct: 45.5 },
      spent: 26,
      months: [
        { spent: 4, end_balance: 32 },
        { spent: 4, end_balance: 98 },
        { spent: 18, end_balance: 100 },
      ],
      budgets: [{ id: "kid-budget-1", period: { from: "2026-12-21" }, spent: 16, status: "at_risk" }],
      unusual_payments: [{ amount: -16 }],
    },
  ]);
});

test("the user's choice beats a rule, and can be taken back", async () => {
  const home = await family({ joint: ["2026-11-07 -2.00 GROCER X0412", "2026-11-08 -3.00 GROCER"] });
  const counts = async () =>
    (await home.tool("household_overview")).members.map(({ transaction_count }) => transaction_count);
  await home.coach("household", "rule", "his-card", "--member", "tom", "--card-last4", "0412");
  await home.coach("household", "assign", "1", "ben");
  expect(await counts()).toEqual([0, 1, 0]);
  await home.coach("household", "assign", "1");
  expect(await counts()).toEqual([0, 0, 1]);
});

test.each([
  ["household_overview", "no_members"],
  ["kids_money", "no_children"],
  ["who_pays", "no_allocations"],
])("on an empty household, %s says what to record", async (name, code) => {
  expect((await (await household()).modelTool(name)).warnings.at(-1)).toMatchObject({
    code,
    message: expect.stringContaining("`coach "),
  });
});
