import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchHome } from "../support/home.ts";
import { faultsOf, LOOKS, lookAs, settled } from "../support/page-audit.ts";
import { describeWebApp } from "../support/web-app.ts";

const DOCUMENT_BYTES = 100_000_000;

describeWebApp(
  "moving house",
  () => {},
  (app) => {
    test("Welcome restores a backup of 100 MB, and asks whether this is the home now", {
      timeout: 300_000,
    }, async () => {
      const old = scratchHome();
      await old.coach("demo");
      await old.coach("token", "create", "laptop");
      old.write("home/memory/documents/scan.pdf", randomBytes(DOCUMENT_BYTES));
      old.write("home/config.toml", '[backup]\nfolder = "/media/old-disk"\n[schedule]\nenabled = false');
      const { stdout, stderr } = await old.run(["backup", "--to", "usb", "--json"]);
      const [key] = /AGE-SECRET-KEY-\w+/.exec(stderr);

      const { page } = app;
      const press = (name) => page.getByRole("button", { name, exact: true }).click();
      const audit = async (name) => {
        for (const look of LOOKS.slice(0, 2)) {
          await lookAs(page, look);
          await settled(page);
          expect(await faultsOf(page), name).toEqual([]);
        }
      };
      const restore = async (file) => {
        await page.getByLabel("Backup file").setInputFiles(file);
        await page.getByLabel("Recovery key or passphrase").fill(key);
        await press("Restore");
      };
      await app.open("/welcome");
      await audit("welcome");
      await press("Restore a backup");
      await restore(old.write("bank.csv", "Date,Amount"));
      await page.getByText("bank.csv is not a backup").waitFor();
      app.complaints.splice(0);
      await audit("form");

      await restore(JSON.parse(stdout).file);
      await page.getByText("Your household is back").waitFor();
      await page.getByText("Is it your home now?").waitFor();
      await page.getByText("laptop").waitFor();
      await audit("restored");
      expect(statSync(join(app.home.root, "memory/documents/scan.pdf")).size).toBe(DOCUMENT_BYTES);
      expect(await app.home.json("cashflow")).toEqual(await old.json("cashflow"));

      await press("This is my home now");
      await page.getByText("/media/old-disk is not on this computer.").waitFor();
      await page.getByRole("link", { name: "See my household" }).click();
      await page.getByText("Safe to spend").first().waitFor();
      await app.open("/settings/clients");
      await audit("tokens");
      await press("Turn on");
      await page.getByText("held back by a restore").waitFor({ state: "detached" });
      expect(await page.getByText("Is it your home now?").count()).toBe(0);
    });
  },
);
