import { expect, test } from "vitest";
import { household } from "../../support/household.ts";
import { steadyStatement } from "../../support/steady-account.ts";

async function withNetflix() {
  const home = await household(
    { checking: steadyStatement() },
    { files: { "memory/household.yaml": "country: US\n" } },
  );
  const [{ ref }] = (await home.tool("subscriptions_inventory")).subscriptions;
  const netflix = async () => (await home.tool("subscriptions_inventory", { ref })).subscriptions[0];
  return { ...home, ref, netflix };
}

test("a model's decision counts once the browser confirms it, and the user's own at once", async () => {
  const { act, tool, modelTool, ref } = await withNetflix();
  const pending = async () => (await tool("savings_tracker")).totals[0]?.pending_monthly_saving;
  const { id } = await modelTool("decision_propose", { ref, decision: "downgraded", after_monthly: 9.99 });
  expect(await pending()).toBeUndefined();
  await act("settle_decision", { id, state: "confirmed" });
  expect(await pending()).toBe(6);
  await act("settle_decision", { id, state: "rejected" });
  await act("record_decision", { ref, decision: "cancelled" });
  expect(await pending()).toBe(15.99);
});

test("recording the use drafts a contract once, and an emptied field is forgotten", async () => {
  const { act, ref, netflix } = await withNetflix();
  await act("record_usage", { ref, frequency: "rarely", last_used: "2026-09-01" });
  expect(await netflix()).toMatchObject({ ref: "netflix", usage: { signal: "unused_60_days" } });
  await act("record_usage", { ref, frequency: "weekly", last_used: null });
  expect((await netflix()).usage).toMatchObject({ frequency: "weekly", last_used: null, signal: null });
  expect(await act("draft_contract", { ref })).toEqual({ id: "netflix" });
});

test("a contract is drafted from the payments, and its letter comes in the language asked for", async () => {
  const { act, ref, netflix } = await withNetflix();
  const { id } = await act("draft_contract", { ref });
  expect(await netflix()).toMatchObject({ ref: id, contract_status: "on_file" });
  const letter = await act("read_letter", { ref: id, language: "fr" });
  expect(letter.text).toMatch(/Netflix[\s\S]*25 décembre 2026/);
  expect(letter.blanks).toContain("address");
});

test("a series is corrected, dismissed and restored", async () => {
  const { act, tool, ref: id } = await withNetflix();
  const listed = async () => (await tool("recurring", { kind: "subscription" })).series;
  await act("confirm_series", { id, amount: 17.99, next_date: "2027-01-20" });
  expect(await listed()).toMatchObject([{ expected_amount: -17.99, next_date: "2027-01-20", decision: "confirmed" }]);
  await act("dismiss_series", { id });
  expect(await listed()).toEqual([]);
  await act("restore_series", { id });
  expect(await listed()).toMatchObject([{ expected_amount: -15.99, next_date: "2027-01-12" }]);
});

test("the terminal records a use, a decision and its rejection, and an offer is removed", async () => {
  const { act, tool, json, coach, ref, netflix } = await withNetflix();
  expect(await json("subs", "usage", ref, "--frequency", "never")).toEqual({
    file: "contracts/netflix.yaml",
    created: true,
    usage: { frequency: "never" },
  });
  const decided = await json("subs", "decide", "netflix", "downgraded", "--after-monthly", "9.99");
  expect(decided).toMatchObject({ after_monthly: 9.99, monthly_saving: 6 });
  await coach("subs", "reject", String(decided.id));
  expect((await tool("savings_tracker")).decisions).toEqual([]);

  const offer = { provider: "Films", offer_name: "Basic", monthly_price: 5, source_url: "https://example.com/basic" };
  const { id } = await tool("alternatives_record", { ref, retrieved_at: "2026-12-20", ...offer });
  expect((await netflix()).best_alternative).toBe(id);
  await act("remove_offer", { id });
  expect((await netflix()).alternatives).toEqual([]);
});

test.each([
  [
    "subs usage Netflix --frequency often",
    "record_usage",
    { ref: "Netflix", frequency: "often" },
    "bad_arguments",
    "frequency",
  ],
  [
    "subs decide Netflix kept --before-monthly 1e3",
    "record_decision",
    { ref: "Netflix", decision: "kept", before: "1e3" },
    "bad_arguments",
    "plain number",
  ],
  [
    "subs decide Netflix downgraded",
    "record_decision",
    { ref: "Netflix", decision: "downgraded" },
    "missing_amount",
    "cost after",
  ],
  ["subs reject 99", "settle_decision", { id: 99, state: "rejected" }, "unknown_decision", "no decision 99"],
])("coach %s is refused as in the web app", async (line, action, args, code, cause) => {
  const { act, run } = await withNetflix();
  await expect(act(action, args)).rejects.toMatchObject({ code });
  expect(await run(line.split(" "))).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});
