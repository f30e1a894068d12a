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
