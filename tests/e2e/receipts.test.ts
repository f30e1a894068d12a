import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { API_KEY, loopbackAnthropic } from "../support/anthropic.ts";
import { inTurn } from "../support/coach.ts";
import { faultsOf, LOOKS, lookAs } from "../support/page-audit.ts";
import { describeWebApp } from "../support/web-app.ts";

const HOUSEHOLD = "country: US\ncurrency: USD\nmembers:\n  - { id: maelle, name: Maëlle Kerbrat, role: adult }\n";
const CARD = `Jo's $(touch oops) "card"`;
const CHECKING = [
  "2026-10-06,-61.25,KROGER #412",
  "2026-11-04,-80.10,KROGER #412",
  "2026-11-15,-900.00,LAKEVIEW PROPERTY RENT",
  "2026-11-21,-23.17,TRADER JOE'S #12",
  "2026-11-28,2500.00,ACME PAYROLL",
];
const ON_CARD = ["2026-10-20,-15.49,NETFLIX.COM", "2026-11-09,-19.45,KROGER #412", "2026-11-20,-15.49,NETFLIX.COM"];

// What the model asks for, what it then says, and the receipt of that.
const CASES = [
  [{ month: "2026-11", merchant_contains: "kroger" }, "99.55", "Spent at Kroger, November 2026, 2 payments"],
  [{ month: "2026-11", category: "food.groceries" }, "122.72", "Spent on Groceries, November 2026, 3 payments"],
  [{ month: "2026-11", account: "account-cards-2" }, "34.94", `Spent from ${CARD}, November 2026, 2 payments`],
  [{ month: "2026-11", member: "adult-1" }, "1,003.27", "Spent by Maëlle Kerbrat, November 2026, 3 payments"],
  [{ date_from: "2026-10-15", date_to: "2026-11-10" }, "115.04", "Spent, 15 October to 10 November 2026, 3 payments"],
];
const QUESTION = "Can we keep to $750?";
const ANSWER = `Here they are:\n\n${CASES.map(([, figure]) => `- $${figure}`).join("\n")}\n\nYour limit is $750. I guess $4,321.09.`;
let model;

async function prepare(home) {
  model = await loopbackAnthropic();
  home.env.COACH_ANTHROPIC_API_KEY = API_KEY;
  home.write("home/config.toml", `coach.backend = "anthropic-api"\nllm.anthropic_base_url = "${model.url}"`);
  home.write("home/memory/household.yaml", HOUSEHOLD);
  for (const [account, type, rows] of [
    ["Everyday", "checking", CHECKING],
    [CARD, "credit", ON_CARD],
  ]) {
    const file = home.write(`${type}.csv`, ["Date,Amount,Description", ...rows].join("\n"));
    await home.coach("import", file, "--account", account, "--type", type, "--currency", "USD");
  }
  await home.coach("account", "set", "Everyday", "--owner", "maelle");
}

function answer(last = { text: ANSWER }) {
  model.script = inTurn({ tools: CASES.map(([args]) => ["query_totals", args]) }, last);
}

afterAll(() => model?.close());

describeWebApp("receipts", prepare, (app) => {
  const figure = (name) => app.page.getByRole("button", { name });
  const tip = () => app.page.getByRole("tooltip");
  const all = () => app.page.getByRole("list", { name: "Receipts" }).first();

  test.skipIf(process.platform === "win32")(
    "the commands under an answer list rows that add up to its figures",
    async () => {
      const { home } = app;
      answer();
      const { figures } = await home.json("ask", QUESTION);
      answer();
      const printed = await home.coach("ask", QUESTION);
      for (const [index, [, written, text]] of CASES.entries()) {
        const { receipt } = figures[index];
        expect(printed).toContain(`${written}  ${text}\n            ${receipt.command}\n`);
        const script = `coach() { "$NODE" "$PROGRAM" "$@"; }; ${receipt.command} --json`;
        const env = { ...home.env, NODE: process.execPath, PROGRAM: home.program };
        const rows = JSON.parse(execFileSync("sh", ["-c", script], { env, cwd: home.folder }));
        expect(-rows.reduce((sum, row) => sum + row.amountMinor, 0)).toBe(Number(written.replace(/\D/g, "")));
      }
      expect(existsSync(join(home.folder, "oops"))).toBe(false);
      expect(printed).toMatch(/750 {2}Your own figure, not checked\n {2}4,321.09 {2}NOT VERIFIED/);
      expect(await home.coach("insights", "--all")).toContain(CASES[0][2]);
      expect((await home.run(["transactions", "--merchant", "Kroger"])).stderr).toContain("Total: -$160.80.");
    },
  );

  test("after a reload, each receipt opens rows that add up to its figure", async () => {
    answer();
    await app.open("/coach");
    await app.page.getByLabel("Your question").fill(QUESTION);
    await app.page.getByRole("button", { name: "Send", exact: true }).click();
    await app.page.getByText("AI-generated").waitFor();
    await app.page.reload();
    await app.page.getByText("5 of 6 figures verified").waitFor();
    expect(await all().innerText()).toMatch(/750\s+Your own figure, not checked\s+4,321.09\s+Not verified/);
    for (const [, written, text] of CASES) {
      await all().getByRole("link", { name: text }).click();
      await app.page.waitForURL(/\/transactions\?/);
      await expect
        .poll(() => app.page.locator("main").innerText(), { timeout: 20_000 })
        .toMatch(new RegExp(`Spent\\s+\\$${written}`));
      await app.page.goBack();
    }
  });

  test("a figure shows its receipt to the pointer and to the keyboard", async () => {
    await figure("$122.72").hover();
    await tip().getByRole("link", { name: CASES[1][2] }).hover();
    await app.page.mouse.move(0, 0);
    await tip().waitFor({ state: "detached" });

    await figure("$99.55").focus();
    await app.page.keyboard.press("Tab");
    await app.page.keyboard.press("Escape");
    await tip().waitFor({ state: "detached" });
    for (const key of ["Enter", "Tab", "Enter"]) await app.page.keyboard.press(key);
    await app.page.waitForURL(/merchant=Kroger/);
    await app.page.goBack();
  });

  test("an open receipt fits every screen, and passes the audit", async () => {
    for (const look of LOOKS) {
      await lookAs(app.page, look);
      await figure("$34.94").click();
      const { x, width } = await tip().boundingBox();
      expect([x >= 0, x + width <= look.width]).toEqual([true, true]);
      expect(await faultsOf(app.page)).toEqual([]);
    }
  });

  test("an answer that was stopped shows its flags and its receipts, also after a reload", async () => {
    answer({ text: "Kroger took $99.55, and then $8,765.43 went on ", wait: new Promise(() => {}) });
    await app.open("/coach");
    await app.page.getByLabel("Your question").fill("And what else?");
    await app.page.getByRole("button", { name: "Send", exact: true }).click();
    await app.page.getByText("8,765.43").waitFor();
    await app.page.getByRole("button", { name: "Stop", exact: true }).click();
    await app.page.getByText("You stopped this answer.", { exact: true }).waitFor();
    await app.page.reload();
    await app.page.getByText("Not verified: 8,765.43").waitFor();
    expect(await all().innerText()).toContain(CASES[0][2]);
  });

  test("a kept answer has its receipts among the insights", async () => {
    await app.open("/coach/insights?show=read");
    await figure("$99.55").first().click();
    expect(await tip().innerText()).toContain(CASES[0][2]);
  });
});
