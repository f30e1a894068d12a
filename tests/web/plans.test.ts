import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STEADY_LINES } from "../support/steady-account.ts";
import { describeWebApp } from "../support/web-app.ts";

async function prepare(home) {
  const rows = STEADY_LINES.map((line) => line.replace(" ", ",").replace(" ", ","));
  home.write("home/memory/household.yaml", "country: US\ncurrency: USD\n");
  await home.coach(
    "import",
    home.write("bank.csv", ["Date,Amount,Description", ...rows].join("\n")),
    "--account",
    "Checking",
  );
  await home.coach("account", "set", "Checking", "--balance", "5000", "--on", "2026-12-24");
}

describeWebApp("planning in the browser", prepare, (app) => {
  const press = (name) => app.page.getByRole("button", { name, exact: true }).click();
  const field = (label) => app.page.getByRole("dialog").getByLabel(label);
  const shows = (text) => app.page.getByText(text).first().waitFor();

  test("a budget shows what is left of it, and goes over when it is lowered", async () => {
    await app.open("/plan");
    await press("Add a budget");
    await field("Category").selectOption("food.groceries");
    await field("Limit a month").fill("450");
    await press("Save");
    const row = app.page.getByRole("listitem").filter({ hasText: "$200.00 of" });
    expect(await row.textContent()).toMatch(/Groceries.*\$250\.00 left.*On track/);

    await press("Groceries");
    await field("Limit a month").fill("150");
    await press("Save");
    await shows("Over budget");
    expect(await row.textContent()).toContain("$50.00 over");
    expect((await app.home.json("budget")).budgets).toMatchObject([{ monthly: 150, status: "over" }]);
    expect((await app.home.json("budget", "--month", "2026-11")).budgets).toMatchObject([{ monthly: 450 }]);
  });

  test("a what-if says what two changes come to, and a reload keeps them", async () => {
    await app.open("/plan/what-if");
    await press("A one-off purchase or windfall");
    await field("Amount").fill("1000");
    await press("Try it");
    await shows("About $1,000 less on Mar 25, 2027");

    await press("Add a change");
    await field("Change").selectOption("cancel_recurring");
    await field("Payment").selectOption({ label: "Netflix, $15.99" });
    await press("Try it");
    // Three payments of 15.99 fall in the 90 days, and twelve in a year.
    await shows("About $952 less");
    await app.page.reload();
    await shows("Over a year, these changes leave you $808 less.");
    expect(await app.page.getByRole("listitem").filter({ hasText: "Cancel Netflix" }).textContent()).toContain(
      "$15.99 more a month",
    );
  });

  test("an asset keeps its name as it was typed, and can be renamed", async () => {
    await app.open("/household/records/assets?item=new");
    await field(/^Name/).fill("Léa's ISA");
    await field("Kind").selectOption("securities");
    await field(/^Value/).fill("1200");
    await press("Save");
    await shows("Saved.");
    await app.open("/wealth");
    await app.page.getByRole("link", { name: "Léa's ISA" }).click();
    await field(/^Name/).fill("Léa's first ISA");
    await press("Save");
    await shows("Léa's first ISA");
    expect(JSON.stringify(await app.home.coach("tool", "memory_context"))).not.toContain("ISA");
  });

  test("a subscription's letter is downloaded as edited, and its cancellation awaits the bank", async () => {
    await app.open("/subscriptions");
    await app.page.getByRole("link", { name: "Netflix" }).first().click();
    await press("Write the letter");
    const draft = await field("The letter").inputValue();
    expect(draft).toMatch(/Netflix[\s\S]*December 25, 2026/);
    await field("The letter").fill(`${draft}\nPS`);
    const [download] = await Promise.all([app.page.waitForEvent("download"), press("Download")]);
    expect(readFileSync(await download.path(), "utf8")).toBe(`${draft}\nPS`);
    await press("Close");

    await press("Record a decision");
    await press("Record");
    await shows("Cancelled on Dec 25, 2026");
    await app.open("/subscriptions/savings");
    await shows("Too early to tell");
    expect(await app.page.getByText("Expected each month").locator("..").textContent()).toContain("$15.99");
  });

  test("a note on unreadable files says what happened once, and then each fault as a sentence", async () => {
    app.home.write("home/memory/budgets.yaml", "budgets: 1\n");
    app.home.write("home/memory/goals.yaml", "goals: 1\n");
    await app.open("/plan");
    const note = await app.page.getByText("A memory file cannot be read").textContent();
    expect(note).toMatch(/^A memory file cannot be read and was left out\. budgets\.yaml, .*\. goals\.yaml, .*\. $/);
  });
});
