import { expect, test } from "vitest";
import { CHECKING, plannedHome } from "../../../../support/planning.ts";

const files = {
  "contracts/gym.yaml": `id: gym
provider: Ironworks
holder: ann
renewal: 2026-09-01
notice_period_days: 30
commitment_end: 2026-08-15
`,
  "liabilities/sofa.yaml": "id: sofa\nkind: consumer_loan\nfirst_payment_date: 2025-09-05\nterm_months: 12\n",
  "liabilities/van.yaml": "id: van\nkind: loa\nend_date: 2026-08-31\n",
  "assets.yaml": `assets:
- {id: shares, kind: securities, value: 100, as_of: 2026-04-15}
- {id: flat, kind: real_estate, value: 100, as_of: 2025-01-01}
`,
  "goals.yaml": "goals:\n- {id: trip, title: Lisbon, target_amount: 900, tag: trip, target_date: 2026-09-08}\n",
};

test("payments and the memory's dates are in one list, in order", async () => {
  const { events } = await (await plannedHome({ checking: CHECKING }, { files })).tool("calendar");
  expect(events.map(({ date, kind, amount = "" }) => `${date} ${kind} ${amount}`.trim())).toEqual([
    "2026-07-10 stale_asset",
    "2026-07-16 stale_asset",
    "2026-07-20 bill -80",
    "2026-07-28 income 3000",
    "2026-08-02 notice_deadline",
    "2026-08-03 bill -1000",
    "2026-08-05 loan_end",
    "2026-08-15 commitment_end",
    "2026-08-20 bill -80",
    "2026-08-28 income 3000",
    "2026-08-31 lease_end",
    "2026-09-01 renewal",
    "2026-09-03 bill -1000",
    "2026-09-08 goal_date",
  ]);
  expect(new Set(events.map(({ uid }) => uid)).size).toBe(events.length);
});

test("a model gets no title, and an account's calendar holds only its own events", async () => {
  const home = await plannedHome({ checking: CHECKING }, { files });
  expect(JSON.stringify(await home.modelTool("calendar"))).not.toMatch(/Ironworks|Lisbon|gym|sofa|uid/);
  expect((await home.tool("calendar", { account: "checking" })).count).toBe(6);
  expect((await home.tool("calendar", { kinds: ["renewal"] })).events).toMatchObject([{ title: "Renews: Ironworks" }]);
});

test("an event keeps its uid when more is imported and its price moves", async () => {
  const home = await plannedHome({ checking: CHECKING.filter((line) => line < "2026-07") }, { until: "2026-06-30" });
  const rent = async () => (await home.tool("calendar")).events.find(({ date }) => date === "2026-08-03");
  const before = await rent();
  await home.add("checking", ["2026-07-03 -1050.00 OAKWOOD APARTMENTS RENT"]);
  expect(await rent()).toMatchObject({ uid: before.uid, amount: -1050 });
});

test("a yearly plan that is still paid renews on its anniversary, as an estimate", async () => {
  const plan = "id: phone\nmerchant_match: VERIZON\nrenewal: 2024-08-20\nbilling: {period: yearly}\n";
  const home = await plannedHome({ checking: CHECKING }, { files: { "contracts/phone.yaml": plan } });
  expect((await home.tool("calendar", { kinds: ["renewal"] })).events).toMatchObject([
    { date: "2026-08-20", estimate: true },
  ]);
});
