import { expect, test } from "vitest";
import { changeMemory } from "../../../../memory-sync/memory/change.ts";
import { draftFor } from "../../../../shared/analysis/subscriptions/drafts.ts";
import { usageEdit } from "../../../../shared/analysis/subscriptions/record-usage.ts";
import { publicSource } from "../../../../shared/analysis/subscriptions/source-url.ts";
import { household } from "../../../support/household.ts";
import { homeOn, months, paid } from "../../../support/recurring.ts";

const TODAY = "2026-06-25";
const monthly = (name, day, amounts) => paid(name, months("2026-01", day, 6), amounts);

test("the audit ranks by the top of each range, and leaves rent out", async () => {
  const lines = [
    monthly("NETFLIX.COM", 7, "-20.00"),
    monthly("HULU", 12, "-9.00"),
    monthly("SPOTIFY", 13, "-9.00"),
    monthly("GEICO AUTO", 3, "-60.00 -60.00 -60.00 -90.00"),
    monthly("T-MOBILE", 18, "-40.00"),
    monthly("PLANET FITNESS", 20, "-25.00"),
    monthly("RENT PAYMENT", 1, "-900.00"),
  ];
  const gym = "id: gym\nmerchant_match: PLANET\nkeep: false\nrenewal: 2026-06-24\nusage: { last_used: 2026-04-26 }\n";
  const home = await homeOn(TODAY, lines.flat(), { files: { "memory/contracts/gym.yaml": gym } });
  const { candidates, totals } = await home.tool("subscription_audit");
  expect(totals).toEqual([{ currency: "USD", count: 6, monthly: 193, yearly: 2316 }]);
  expect(candidates.map(({ yearly_saving: { low, high }, signals }) => `${low}-${high} ${signals[0]}`)).toEqual([
    // A quarter of 1,080 is 270, and the rise of 30 a month lifts it.
    "54-360 price_increase",
    "300-300 marked_to_cancel",
    "72-240 overlap",
    "48-192 compare_offers",
    "0-108 duplicate_amount",
    "0-108 duplicate_amount",
  ]);
  expect((await home.tool("subscriptions_inventory", { ref: "gym" })).subscriptions).toMatchObject([
    { contract_status: "expired", usage: { signal: "unused_60_days" } },
  ]);
});

test("the best offer is the highest net among those of the last 30 days, and offers cannot pile up", async () => {
  const home = await homeOn(TODAY, monthly("T-MOBILE", 18, "-40.00"));
  const offer = {
    ref: "T-Mobile",
    provider: "Cheapo",
    source_url: "https://example.com/a",
    retrieved_at: "2026-05-26",
  };
  const record = (offer_name, monthly_price, more) =>
    home.tool("alternatives_record", { ...offer, offer_name, monthly_price, ...more });
  expect(await record("a", 25, { switching_costs: 31 })).toMatchObject({ net_saving: 149, break_even_months: 3 });
  expect(await record("b", 10, { retrieved_at: "2026-05-25" })).toMatchObject({ stale: true });
  expect((await home.tool("subscriptions_inventory")).subscriptions).toMatchObject([{ best_alternative: 1 }]);
  await expect(record("c", 0.001)).rejects.toThrow("above zero");
  await expect(record("c", 5, { retrieved_at: "2026-06-26" })).rejects.toThrow("future");
  await expect(record("c", 5, { currency: "EUR" })).rejects.toThrow("paid in USD");
  for (const name of "cdefghij") await record(name, 45);
  await expect(record("k", 5)).rejects.toMatchObject({ code: "too_many_offers" });
  expect(await record("a", 41)).toMatchObject({ net_saving: -12, break_even_months: null });
});

test.each([
  "http://example.com",
  "https://localhost",
  "https://127.0.0.1",
  "https://a:b@example.com",
  "https://nas.local",
  "a shop",
])("%s is no public source", (text) => expect(() => publicSource(text)).toThrow("public page"));

test("two plans of one merchant get a contract each, and each is proposed once", async () => {
  const home = await homeOn(TODAY, [...monthly("T-MOBILE", 3, "-40.00"), ...monthly("T-MOBILE", 18, "-15.00")]);
  const first = await home.modelTool("contracts_draft");
  expect(first).toMatchObject({ proposals: [{}, {}], question: { proposal_id: expect.any(String) } });
  expect(await home.modelTool("contracts_draft")).toMatchObject({
    proposals: first.proposals.map(({ proposal_id }) => ({ proposal_id, already_proposed: true })),
    question: null,
  });
  const [view, [dear, cheap]] = [await home.view(), await home.series()];
  expect(view.memory.contracts).toEqual([]);
  const { file, contract } = draftFor(view, dear);
  expect(contract).toMatchObject({ kind: "telecom", start_date: "2026-01-03", amount_match: { amount: 40 } });
  const edits = [{ file, ops: [{ op: "create", value: contract }] }, usageEdit(view, cheap.id, { frequency: "never" })];
  await changeMemory(home.services, { edits, source: "cli" });
  expect((await home.tool("subscriptions_inventory")).subscriptions).toMatchObject([
    { ref: "t-mobile-40-00", monthly_cost: 40, usage: null },
    { ref: "t-mobile-15-00", monthly_cost: 15, usage: { signal: "paid_but_never_used" } },
  ]);
});

test("an empty household is told what to record, and can still estimate", async () => {
  const home = await household();
  for (const name of ["subscriptions_inventory", "subscription_audit", "savings_tracker", "contracts_draft"])
    expect((await home.modelTool(name)).next_steps[0]).toContain("`coach ");
  await expect(home.tool("decision_propose", { ref: "x", decision: "kept" })).rejects.toThrow("coach subs list");
  const args = {
    current_monthly: 42.99,
    alternative_monthly: 29.99,
    switching_costs: 49,
    months: 24,
    quote_date: "2026-11-24",
  };
  expect(await home.modelTool("savings_estimate", args)).toMatchObject({
    net_saving: 263,
    break_even_months: 4,
    stale_quote: true,
  });
});
