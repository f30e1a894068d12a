import { expect, test } from "vitest";
import { settled } from "../support/page-audit.ts";
import { describeWebApp } from "../support/web-app.ts";

const HTML = "<img src=x onerror=alert(1)> <b>Bold</b>";

const CHECKING = [
  ...Array.from({ length: 300 }, (_, row) => `2026-0${1 + (row % 9)}-15,-${row + 1}.00,KROGER`),
  "2026-11-01,3000.00,ACME PAYROLL",
  "2026-11-03,-80.25,KROGER",
  "2026-11-08,10.00,KROGER REFUND",
  "2026-11-10,-40.00,ZORBLAT",
  "2026-11-17,-25.50,ZORBLAT",
  "2026-11-20,-33.00,QUUXLY",
  `2026-11-30,-7.00,${HTML}`,
];

async function prepare({ coach, write }) {
  const file = write("checking.csv", ["Date,Amount,Description", ...CHECKING].join("\n"));
  await coach("import", file, "--account", "Checking", "--currency", "USD");
}

describeWebApp("transactions and spending", prepare, (app) => {
  const button = (name) => app.page.getByRole("button", { name });
  const lines = () => app.page.getByRole("list", { name: "Transactions" }).getByRole("button");
  const stat = (name) => app.page.locator(`dt:text-is("${name}") + dd`);
  const shows = (locator, text) => expect.poll(() => locator.first().innerText(), { timeout: 20_000 }).toContain(text);
  const menu = (name) => app.page.getByRole("link", { name, exact: true }).first().click();

  test("a figure, a band and a bar each open transactions with that total", async () => {
    await app.open("/spending");
    await shows(stat("Spent"), "$175.75");
    await app.page.getByRole("link", { name: "Food", exact: true }).click();
    await shows(stat("Transactions"), "2");
    expect(await stat("Spent").innerText()).toBe("$70.25");

    await app.page.goBack();
    await menu("Where it went");
    await app.page
      .getByRole("group", { name: /Where the income/ })
      .getByText("Left over")
      .click();
    await shows(stat("Transactions"), "7");
    expect(await stat("Left over").innerText()).toBe("$2,824.25");

    await app.page.goBack();
    await menu("Cash flow");
    await app.page.getByRole("link", { name: "Spent, November 2026: $175.75" }).click();
    await shows(stat("Transactions"), "6");
    expect(await stat("Spent").innerText()).toBe("$175.75");
  });

  test("the list of categories follows the keys, and neither Tab nor Escape chooses one", async () => {
    const [box, options] = [app.page.getByRole("combobox", { name: "Find a category" }), app.page.getByRole("listbox")];
    const marked = () => options.getByRole("option", { selected: true }).innerText();
    await app.open("/transactions?q=quuxly");
    await lines().first().click();
    await button("Change category").click();
    await box.pressSequentially("insur");
    const names = await options.getByRole("option").allInnerTexts();
    await box.press("ArrowDown");
    await expect.poll(marked).toBe(names[1]);
    await box.press("ArrowUp");
    await box.press("ArrowUp");
    await expect.poll(marked).toBe(names.at(-1));
    await box.press("Tab");
    await box.press("Escape");
    await box.waitFor({ state: "detached" });
    await shows(lines(), "Uncategorised");

    await button("Change category").click();
    await box.fill("Beekeeping");
    await box.press("Enter");
    await button("Add and use it").waitFor();
  });

  test("a correction changes the report, and its undo changes it back", async () => {
    const food = app.page
      .getByRole("listitem")
      .filter({ has: app.page.getByRole("link", { name: "Food", exact: true }) });
    await app.open("/transactions?q=zorblat");
    await lines().first().click();
    await button("Change category").click();
    await app.page.getByText("This and 1 similar transaction").waitFor();
    await app.page.keyboard.type("restau");
    await app.page.keyboard.press("Enter");
    await app.page.getByText("Filed under Restaurants. 2 transactions changed.").waitFor();
    await button("Close").click();

    await menu("Spending");
    await shows(food, "$135.75");
    await button("Undo").click();
    await shows(food, "$70.25");
  });

  test("Escape keeps a note being typed, and the toast's Undo works over another panel", async () => {
    await app.open("/transactions?q=zorblat");
    await lines().first().click();
    await app.page.getByLabel("Note").fill("A present");
    await app.page.keyboard.press("Escape");
    await app.page.getByText("Note saved.").waitFor();

    await lines().first().click();
    const note = () => app.page.getByLabel("Note").inputValue();
    await expect.poll(note, { timeout: 20_000 }).toBe("A present");
    await button("Undo").click();
    await expect.poll(note, { timeout: 20_000 }).toBe("");
  });

  test("a search and its filters survive a reload, and a chip takes one off", async () => {
    await app.open("/transactions");
    await app.page.getByRole("searchbox").fill("kroger");
    await button("Filters").click();
    await app.page.getByLabel("Month").selectOption("2026-11");
    await app.page.getByLabel("Direction").selectOption("out");
    await button("Show transactions").click();
    await shows(stat("Total"), "−$80.25");

    await app.page.reload();
    await shows(stat("Total"), "−$80.25");
    expect(await app.page.getByRole("searchbox").inputValue()).toBe("kroger");
    await button("Remove Money out").click();
    await shows(stat("Total"), "−$70.25");
  });

  test("the scrollbar jumps to the last line without drawing those between", async () => {
    await app.open("/transactions?sort=largest");
    await shows(stat("Transactions"), "307");
    await app.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await shows(app.page.locator('[aria-posinset="307"]'), "−$1.00");
    expect(await lines().count()).toBeLessThan(50);
  });

  test("the review queue is answered, skipped and undone by keyboard", async () => {
    const asks = async (name, position) => {
      await app.page.getByRole("heading", { name, exact: true }).waitFor();
      await app.page.getByRole("heading", { name: position }).waitFor();
      await settled(app.page);
    };
    await app.open("/transactions/review");
    await asks("Zorblat", "Question 1 of 3");
    await app.page.keyboard.press("ArrowRight");
    await asks("Quuxly", "Question 2 of 3");
    await app.page.keyboard.press("c");
    await app.page.keyboard.type("pets");
    await app.page.keyboard.press("Enter");
    await app.page.getByText("Quuxly: Filed under Pets.").waitFor();
    await app.page.keyboard.press("ArrowLeft");
    await asks("Zorblat", "Question 1 of 2");
    await app.page.keyboard.press("1");
    await app.page.getByText("Zorblat: Filed under Groceries.").waitFor();
    await settled(app.page);
    await app.page.keyboard.press("u");
    await asks("Zorblat", "Question 1 of 2");
  });

  test("a removed transaction leaves the list, and comes back by Undo or from Removed", async () => {
    const removeIt = async () => {
      await lines().first().click();
      await button("Remove this transaction").click();
      await app.page.getByText("No transaction matches").waitFor();
    };
    await app.open("/transactions?q=quuxly");
    await removeIt();
    await button("Undo").click();
    await removeIt();
    await menu("Removed (1)");
    await button("Restore Quuxly").click();
    await app.page.getByText("Nothing is removed").waitFor();
    await app.open("/transactions?q=quuxly");
    await shows(lines(), "$33.00");
  });

  test("the panel says why a transaction has its category, or that it is not there", async () => {
    await app.open("/transactions?q=kroger+80.25");
    await lines().first().click();
    await shows(app.page.getByRole("dialog"), "The merchant is a known brand. It counts as spending.");
    await app.open("/transactions?open=99999");
    await app.page.getByText("This transaction is no longer here.").waitFor();
    expect(app.complaints.splice(0)).toEqual([expect.stringContaining("400")]);
  });

  test("a merchant named with HTML stays text", async () => {
    await app.open("/transactions?q=onerror");
    await lines().first().click();
    await shows(app.page.getByRole("dialog"), HTML);
    expect(await app.page.locator(":is(main, dialog) :is(img, b)").count()).toBe(0);

    await button("Close").click();
    await menu("Spending");
    await shows(app.page.locator("section", { hasText: "Top merchants" }), "$7.00");
    expect(await app.page.locator("main :is(img, b)").count()).toBe(0);
  });
});
