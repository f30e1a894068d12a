import { expect, test } from "vitest";
import { csvFile } from "../support/importing.ts";
import { faultsOf, lookAs, settled } from "../support/page-audit.ts";
import { describeWebApp } from "../support/web-app.ts";

const CHECKING = ["2026-12-01 2410.55 PAYROLL", "2026-12-03 -1500.00 QOVEX", "2026-12-14 -52.10 KROGER"];

describeWebApp(
  "a doubt",
  () => {},
  (app) => {
    test("is asked after the import and on the home page, where one tap moves the total and can be undone", async () => {
      const { page } = app;
      const button = (name) => page.getByRole("button", { name, exact: true });
      await lookAs(page, { colorScheme: "light", width: 390 });
      await app.open("/settings/imports");
      const file = { name: "checking.csv", mimeType: "text/csv", buffer: Buffer.from(csvFile(CHECKING)) };
      await page.locator("input[type=file]").setInputFiles(file);
      await page.getByRole("button", { name: /^Import/ }).click();
      await page.getByText("Is this money spent?").waitFor();

      await app.open("/");
      await page.getByText("$1,552.10").first().waitFor();
      await settled(page);
      expect(await faultsOf(page)).toEqual([]);
      await button("It is invested").click();
      await page.getByText("$1,552.10").first().waitFor({ state: "detached" });
      expect(await button("It is invested").count()).toBe(0);
      await button("Undo").click();
      await page.getByText("$1,552.10").first().waitFor();
    });
  },
);
