import { encode } from "iconv-lite";
import { expect, test } from "vitest";
import { csvFile, ofxFile } from "../support/importing.ts";
import { faultsOf, lookAs, settled } from "../support/page-audit.ts";
import { describeWebApp } from "../support/web-app.ts";

const MARCH = [
  "2026-03-13 -40.00 GROCER",
  "2026-03-14 -12.00 BAKERY",
  "2026-03-16 -19.00 BOOKS",
  "2026-03-19 -7.00 CINEMA",
  "2026-03-21 -31.00 FUEL",
  "2026-03-25 900.00 PAYROLL",
  "2026-03-27 -5.00 KIOSK",
];
const OTHER = [
  "2026-03-14 -3.00 КОФЕЙНЯ",
  "2026-03-18 -8.00 PHARMACY",
  "2026-03-22 1x.00 PARKING",
  "2026-03-26 -4.00 BUS",
];

describeWebApp(
  "dropping several files",
  () => {},
  (app) => {
    const click = (name, within = app.page) => within.getByRole("button", { name, exact: true }).click();
    const sees = (text, within = app.page) => within.getByText(text).first().waitFor();
    const choose = (files) =>
      app.page
        .locator("input[type=file]")
        .setInputFiles(
          files.map(([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) })),
        );

    test("on a phone, each account is shown once, can be changed, and is stored as shown", async () => {
      await lookAs(app.page, { colorScheme: "light", width: 390 });
      await app.open("/welcome");
      await choose([
        ["export.csv", csvFile(MARCH.slice(0, 6))],
        ["export (1).csv", csvFile(MARCH.slice(1))],
        [
          "savings.ofx",
          ofxFile({ number: "55021", type: "SAVINGS", currency: "GBP", lines: ["2026-03-31 2.10 INTEREST"] }),
        ],
        [`${"travel".repeat(12)}.csv`, encode(csvFile(OTHER), "koi8-r")],
      ]);
      await sees("2 accounts in 3 files");
      await sees("These 2 files are exports of this one account. What they share counts once.");
      // This computer counts in dollars, but the one file that names a currency is in pounds.
      await sees("Out £114.00 · In £900.00");
      await sees(/^Line 4: "1x.00"/);
      await sees("Import 3 of 4 files");
      expect(await faultsOf(app.page)).toEqual([]);

      await click("Skip what cannot be read");
      await sees("3 accounts in 4 files");
      const travel = app.page.getByRole("region", { name: /^Travel/ });
      await travel.getByRole("button", { name: /^Adjust/ }).click();
      await app.page.getByLabel("Text encoding").selectOption("koi8-r");
      await click("Read again");
      await travel.getByText("The first rows").click();
      await sees("КОФЕЙНЯ");
      await travel.getByLabel("Type").selectOption("wallet");
      await travel.getByLabel("Currency").selectOption("JPY");
      await travel.getByLabel("Spending in the file").selectOption("positive");
      await sees("Out ¥0 · In ¥15", travel);
      await sees("+¥8", travel);
      await settled(app.page);
      expect(await faultsOf(app.page)).toEqual([]);
      expect(await app.home.json("account", "list")).toEqual([]);

      await travel.getByLabel("Name").fill("Tokyo");
      await click("Import all 4 files");
      await sees("7 transactions added");
      await sees(/^1 unreadable transaction skipped, at line 4 of travel/);
      expect(await app.home.json("account", "list")).toMatchObject([
        { currency: "GBP", imports: 2 },
        { currency: "GBP", type: "savings" },
        { name: "Tokyo", currency: "JPY", type: "wallet" },
      ]);
      const rows = await app.home.json("transactions", "--account", "Tokyo");
      expect(rows.map(({ amountMinor }) => amountMinor).sort()).toEqual([3, 4, 8]);
    });

    test("the list of files names a skipped line, and too large a drop is refused until a file is left out", async () => {
      await app.open("/settings/imports");
      await sees("1 unreadable transaction skipped, at line 4");
      await choose([["export.csv", csvFile(MARCH)]]);
      // Made in the page, because handing it so many bytes takes seconds.
      await app.page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(32 * 1024 * 1024)], "large.csv"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      });
      await sees("One drop may hold 32 MB.");
      await click("Leave out large.csv");
      await sees("1 account in 1 file");
    });

    test("Back closes a dialog, then the preview, and only then leaves the page", async () => {
      await app.open("/settings/accounts");
      await app.page.locator('a[href="/settings/imports"]').click();
      await choose([["export.csv", csvFile(MARCH)]]);
      await click("Adjust export.csv");
      await app.page.goBack();
      await app.page.getByRole("dialog").waitFor({ state: "detached" });
      await click("Adjust export.csv");
      await click("Close");
      await app.page.goBack();
      await app.page.getByText("1 account in 1 file").waitFor({ state: "detached" });
      expect(app.page.url()).toMatch(/\/settings\/imports$/);
      await app.page.goBack();
      await app.page.waitForURL("**/settings/accounts");
    });

    test("an account's signs and currency are changed in its form, and its balance takes a decimal comma", async () => {
      await click("Edit Tokyo");
      await app.page.getByLabel("Currency").selectOption("EUR");
      await app.page.getByLabel("Spending in its files").selectOption("negative");
      await click("Save");
      await app.page.getByRole("dialog").waitFor({ state: "detached" });
      const rows = await app.home.json("transactions", "--account", "Tokyo");
      expect(rows.map(({ amountMinor }) => amountMinor).sort()).toEqual([-300, -400, -800]);

      await click("Set balance", app.page.getByRole("listitem").filter({ hasText: "Tokyo" }));
      await app.page.getByLabel("What it holds").fill("1.234");
      await app.page.keyboard.press("Enter");
      await sees("could be two numbers");
      expect(await faultsOf(app.page)).toEqual([]);
      await app.page.getByLabel("What it holds").fill("1.234,5");
      await app.page.keyboard.press("Enter");
      await sees("€1,234.50");
    });

    test("Back closes a panel that the address names, and keeps a filter that a dialog set", async () => {
      await app.page.getByRole("link", { name: "Transactions", exact: true }).click();
      await click("Filters");
      await app.page.getByLabel("Smallest amount").fill("39,50");
      await click("Show transactions");
      await app.page
        .getByRole("button", { name: /grocer/i })
        .first()
        .click();
      await app.page.getByRole("dialog").waitFor();
      await app.page.goBack();
      await app.page.getByRole("dialog").waitFor({ state: "detached" });
      expect(app.page.url()).toMatch(/\/transactions\?amount_min=39.50$/);
      await app.page.goBack();
      await app.page.waitForURL("**/settings/accounts");
    });
  },
);
