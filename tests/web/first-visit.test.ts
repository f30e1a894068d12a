import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { productPath } from "../../memory-sync/home.ts";
import { loopbackOllama } from "../support/models.ts";
import { settled } from "../support/page-audit.ts";
import { describeWebApp } from "../support/web-app.ts";

// Either date order fits, and nothing says which currency. Read day first, April's spending is 42.10 + 10.99.
const STATEMENT = [
  "Date,Description,Amount",
  "03/04/2026,TESCO STORES 2041,-42.10",
  "05/04/2026,NETFLIX.COM,-10.99",
  "05/03/2026,ACME PAYROLL,2100.00",
].join("\n");

describeWebApp(
  "a first visit",
  () => {},
  (app) => {
    const click = (name, role = "button") => app.page.getByRole(role, { name, exact: true }).click();
    const sees = (text) => app.page.getByText(text).first().waitFor();
    const drop = (name, text) =>
      app.page.evaluate(
        ([name, text]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        [name, text],
      );

    test("the demo's home page loads under 250 kB of script, and leaving it shows no trace of it", async () => {
      await app.open("/");
      await click("Try the demo");
      await sees("Next payday");
      await settled(app.page);
      const loaded = await app.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      const scripts = loaded.filter((url) => url.endsWith(".js")).map((url) => new URL(url).pathname);
      const sizes = scripts.map((path) => gzipSync(readFileSync(productPath("dist", "web", path))).length);
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);

      expect(await app.home.json("transactions")).toEqual([]);
      await click("Leave the demo");
      await app.page.getByRole("heading", { name: "Welcome" }).waitFor();
    });

    test("a dropped file is settled with two clicks, and leads to its spending", async () => {
      await drop("april.csv", STATEMENT);
      await sees("could be Apr 3, 2026 or Mar 4, 2026");
      await click("Day first");
      await app.page.getByLabel("The file names no currency").selectOption("GBP");
      await sees("Net +\u2060£2,046.91");
      expect(await app.home.json("transactions")).toEqual([]);

      await click("Import 3 transactions");
      await click("See where my money went", "link");
      await sees("April 2026");
      await sees("£53.09");
    });

    test("the other steps record the region, a member, an owner and a model", async () => {
      const ollama = await loopbackOllama({ qwen: { capabilities: ["completion", "tools"] } });
      onTestFinished(ollama.close);
      await app.home.coach("config", "set", "llm.ollama_url", ollama.url);
      await app.open("/welcome?step=region");
      expect(await app.page.getByLabel("Country").inputValue()).toBe("GB");
      await click("Confirm");
      await app.page.getByLabel("Full name").fill("Robn");
      await click("Add this person");
      await app.page.getByRole("button", { name: "Remove Robn" }).waitFor();
      await app.page.keyboard.type("Robin Example");
      await click("Add this person");
      await app.page.getByRole("button", { name: "Remove Robin Example" }).waitFor();
      await click("Remove Robn");
      await app.page.getByRole("button", { name: "Remove Robn" }).waitFor({ state: "detached" });
      await app.page.getByLabel(/^Owner of/).selectOption({ label: "Robin Example" });
      await click("Continue");
      await app.page.getByRole("button", { name: "Connect" }).first().click();
      await app.page.getByRole("dialog").getByRole("button", { name: "Connect" }).click();
      await click("Finish", "link");
      await app.page.getByRole("heading", { name: "Home" }).waitFor();

      expect(await app.home.json("account", "list")).toMatchObject([{ currency: "GBP", owner: "robin" }]);
      expect(readFileSync(`${app.home.root}/memory/household.yaml`, "utf8")).toContain("country: GB");
      expect(readFileSync(`${app.home.root}/config.toml`, "utf8")).toContain('backend = "ollama"');
    });

    test("the ledger downloads, and an import can be taken back", async () => {
      await app.open("/settings/imports");
      const [saved] = await Promise.all([app.page.waitForEvent("download"), click("For a spreadsheet")]);
      expect(readFileSync(await saved.path(), "utf8")).toContain("TESCO STORES 2041");

      await click("Undo");
      await click("Take it back");
      await sees("3 transactions removed.");
    });

    test("a file is stored in the currency that it was shown in, whatever the household's has become", async () => {
      await drop("holiday.csv", "Date,Description,Amount\n2026-04-23,BAKERY,-3.50");
      await sees("Net −\u2060£3.50");
      await app.home.coach("memory", "set", "household.yaml", "currency", "EUR");
      await click("Import 1 transaction");
      await sees("1 transaction added");
      expect(await app.home.json("transactions")).toMatchObject([{ currency: "GBP" }]);
    });

    test("signing out leads to the page that says how to sign in", async () => {
      await click("Sign out");
      await app.page.getByRole("heading", { name: "Sign in" }).waitFor();
    });
  },
);
