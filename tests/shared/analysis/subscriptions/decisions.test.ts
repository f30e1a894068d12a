import { expect, test } from "vitest";
import { recordDecision, settleDecision } from "../../../../shared/analysis/subscriptions/decide.ts";
import { homeOn, months, paid } from "../../../support/recurring.ts";

const netflix = (count, amounts = "-20.00") => paid("NETFLIX.COM", months("2026-01", 7, count), amounts);
const decide = (home, decision, effectiveOn, more) =>
  recordDecision(home.services, {
    ref: "Netflix",
    decision,
    effectiveOn,
    state: "confirmed",
    source: "user",
    suspicious: false,
    ...more,
  });

test.each([
  // Last paid on 7 April. From 20 April to 25 August there are four whole months.
  ["the payments stop", netflix(4), "2026-04-20", "2026-08-25", { status: "verified", realised_saving: 80 }],
  // 7 April is the fifth day, and pays until 7 May: three whole months.
  ["a debit is within five days", netflix(4), "2026-04-02", "2026-08-25", { status: "verified", realised_saving: 60 }],
  [
    "a debit is on the sixth day",
    netflix(4),
    "2026-04-01",
    "2026-08-25",
    { status: "contradicted", charged_since: 20 },
  ],
  [
    "a debit is off schedule",
    [...netflix(4), "2026-07-22 -21.00 NETFLIX.COM"],
    "2026-04-20",
    "2026-08-25",
    { status: "contradicted" },
  ],
  [
    "statements end 7 days after it is due",
    netflix(4),
    "2026-04-20",
    "2026-05-14",
    { status: "pending", check_on: "2026-05-15" },
  ],
  ["statements end 8 days after", netflix(4), "2026-04-20", "2026-05-15", { status: "verified", realised_saving: 0 }],
])("a cancellation, when %s", async (_, lines, effectiveOn, until, expected) => {
  const home = await homeOn("2026-08-25", lines, { until });
  await decide(home, "cancelled", effectiveOn);
  expect((await home.tool("savings_tracker")).decisions).toMatchObject([expected]);
});

test.each([
  ["-15.30", { status: "verified", before_monthly: 20, realised_saving: 15 }],
  ["-15.31", { status: "contradicted", realised_saving: 0 }],
])("a downgrade from 20 to 15 that is charged %s", async (amount, expected) => {
  const home = await homeOn("2026-08-25", netflix(8, `-20.00 -20.00 -20.00 -20.00 ${amount}`));
  await decide(home, "downgraded", "2026-05-01", { after: 15 });
  expect((await home.tool("savings_tracker")).decisions).toMatchObject([expected]);
});

test("a downgrade and then a cancellation save the whole first price, and a repeat saves nothing more", async () => {
  const home = await homeOn("2026-09-25", netflix(6, "-20.00 -20.00 -20.00 -15.00"));
  await decide(home, "downgraded", "2026-04-01", { after: 15 });
  await decide(home, "cancelled", "2026-07-01");
  await decide(home, "cancelled", "2026-07-01");
  const { totals } = await home.tool("savings_tracker");
  expect(totals).toMatchObject([{ verified_monthly_saving: 20, realised_saving: 5 * 5 + 2 * 15 }]);
});

test("a proposal counts only once confirmed, and the calendar says when to check it", async () => {
  const home = await homeOn("2026-04-25", netflix(4));
  const [{ ref }] = (await home.modelTool("subscriptions_inventory")).subscriptions;
  await home.modelTool("decision_propose", { ref, decision: "kept" });
  const { id } = await home.modelTool("decision_propose", { ref, decision: "cancelled" });
  expect(await home.tool("savings_tracker")).toMatchObject({ totals: [], decisions: [], proposed: [{ id }] });
  expect((await home.run(["subs", "confirm", String(id)])).stderr).toContain("only at a terminal");
  await settleDecision(home.services, id, "confirmed");
  expect((await home.tool("savings_tracker")).totals).toMatchObject([
    { pending_monthly_saving: 20, realised_saving: 0 },
  ]);
  const { events } = await home.tool("calendar");
  expect(events.filter(({ kind }) => kind === "decision_check")).toMatchObject([{ date: "2026-05-15" }]);
  await settleDecision(home.services, id, "rejected");
  expect((await home.tool("savings_tracker")).totals).toEqual([]);
});

test("a decision on a contract that two series pay is ambiguous", async () => {
  const files = { "memory/contracts/tv.yaml": "id: tv\nmerchant_match: NETFLIX|HULU\n" };
  const home = await homeOn("2026-04-25", [...netflix(4), ...paid("HULU", months("2026-01", 20, 4), "-9.00")], {
    files,
  });
  await decide(home, "cancelled", "2026-03-01", { ref: "tv" });
  expect((await home.tool("savings_tracker")).decisions).toMatchObject([{ status: "ambiguous", before_monthly: 29 }]);
});
