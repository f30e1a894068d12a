import { expect, test } from "vitest";
import { household } from "../../../support/household.ts";

const HOUSEHOLD = `members:
  - { id: ana, name: Ana Quill, role: adult }
  - { id: tom, name: Tom Quill, role: child }
attribution:
  - { id: big, member: joint, match: { account: Checking, direction: out, amount_min: 100 } }
  - { id: his-card, member: tom, match: { card_last4: "0412" } }
  - { id: school, member: tom, match: { description: canteen } }
`;

async function family() {
  const checking = [
    "2026-03-02 -1.00 GROCER CARD X0412",
    "2026-03-03 -2.00 GROCER ****0412",
    "2026-03-04 -4.00 GROCER 0412",
    "2026-03-05 -8.00 SCHOOL CANTEEN",
    "2026-03-06 -100.00 GROCER X0412",
  ];
  const home = await household(
    { checking, wallet: ["2026-03-07 -16.00 PHARMACY"] },
    { files: { "memory/household.yaml": HOUSEHOLD } },
  );
  await home.coach("account", "set", "checking", "--owner", "ana");
  return home;
}

test("the first matching rule wins over the account's owner, and bare digits are no card", async () => {
  const home = await family();
  const spent = async (member) => (await home.tool("spending_by_category", { month: "2026-03", member })).total;
  expect([await spent("tom"), await spent("ana"), await spent("joint"), await spent(undefined)]).toEqual([
    11, 4, 100, 131,
  ]);
  expect((await home.tool("explain_transaction", { tx_ref: 6 })).attribution).toEqual({ member: null, reason: "none" });
});

test("a member has transactions on any account, but balances only of their own", async () => {
  const home = await family();
  expect((await home.modelTool("transactions_search", { member: "kid-1" })).count).toBe(3);
  expect((await home.modelTool("accounts", { member: "kid-1" })).accounts).toEqual([]);
  expect((await home.modelTool("accounts", { member: "adult-1" })).accounts).toHaveLength(1);
});
