import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { perform } from "../../../shared/actions/perform.ts";
import { household } from "../../support/household.ts";

const fileOf = (name, ...lines) => ({ name, base64: Buffer.from(lines.join("\n")).toString("base64") });
const SIGNED = fileOf("march.csv", "Date,Description,Amount", "2026-03-14,GROCER,-12.50", "2026-03-25,PAYROLL,900.00");

test("a dry run shows the rows and stores none", async () => {
  const home = await household();
  const { report } = await home.act("upload_statement", { file: SIGNED, dry_run: true });
  expect(report).toMatchObject({ added: 2, currency_assumed: true, accounts: [{ net: 887.5 }] });
  expect(report.preview.map(({ amount }) => amount)).toEqual([-12.5, 900]);
  expect((await home.view()).transactions).toEqual([]);
});

test("a file that names no account asks which, and takes the answer", async () => {
  const home = await household({ Everyday: ["2025-01-04 -3.00 BAKERY"] });
  const { question } = await home.act("upload_statement", { file: SIGNED });
  expect(question).toMatchObject({ asks: "account", suggestion: "Everyday" });
  await home.act("upload_statement", { file: SIGNED, answers: question.options[0].answer });
  expect((await home.view()).transactions.map(({ account }) => account.name)).toEqual(Array(3).fill("Everyday"));
});

test("a file is never imported into the demo", async () => {
  const { services, view } = await household();
  const context = { services, actor: "browser", isDemo: true, origin: "" };
  await expect(perform("upload_statement", { file: SIGNED }, context, services)).rejects.toThrow("Leave the demo");
  expect((await view()).accounts).toEqual([]);
});

test("a card's balance is what is owed, and none lies in the future", async () => {
  const home = await household({ card: ["2026-12-04 -80.00 GROCER"] });
  await home.act("edit_account", { account: "card", owed: "310.20", on: "2026-12-20" });
  expect((await home.tool("accounts")).accounts).toMatchObject([{ balance: null, owed: 310.2 }]);
  await expect(home.act("edit_account", { account: "card", owed: "1", on: "2027-01-01" })).rejects.toThrow("future");
});

test("a preference is set and unset around the user's comments", async () => {
  const home = await household({}, { files: { "config.toml": "# mine\n[coach]\nmonthly_cap_usd = 5\n" } });
  await home.act("set_preferences", { values: { "coach.monthly_cap_usd": null, "coach.tone": "warm" } });
  const { coach } = await home.act("read_preferences");
  expect([coach.monthly_cap_usd, coach.tone]).toEqual([undefined, "warm"]);
  expect(readFileSync(`${home.root}/config.toml`, "utf8")).toContain("# mine");
});

test.each(["coach.claude_command", "database.url", "memory.accept_in_browser"])(
  "a browser cannot set %s",
  async (key) => {
    const home = await household();
    await expect(home.act("set_preferences", { values: { [key]: "true" } })).rejects.toMatchObject({
      code: "bad_arguments",
    });
  },
);

test("a typed rate brings another currency into the totals", async () => {
  const home = await household({ checking: ["2026-03-04 -80.00 GROCER"] });
  const euros = fileOf("euros.csv", "Date,Description,Amount", "2026-03-14,BAKERY,-10.00", "2026-03-25,PAYROLL,900.00");
  await home.act("upload_statement", { file: euros, answers: { account: "Euros", currency: "EUR" } });
  expect((await home.act("read_rates")).missing).toMatchObject([{ currency: "EUR", transactions: 2 }]);
  await home.act("set_rate", { base: "EUR", quote: "USD", rate: "1.1", date: "2026-03-14" });
  expect((await home.tool("spending_by_category", { month: "2026-03" })).total).toBe(91);
});
