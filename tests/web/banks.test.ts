import { afterAll, expect, test } from "vitest";
import { SERVICES, smallBank } from "../support/banks/linked-home.ts";
import { describeWebApp } from "../support/web-app.ts";

const bank = smallBank();
let service;

async function prepare(home) {
  service = await SERVICES["enable-banking"](bank);
  // To a browser, localhost is another site than 127.0.0.1, so the way back carries no cookie.
  Object.assign(service, { anyTime: true, pageHost: "localhost" });
  home.write("home/config.toml", `[banks]\n${service.settings}`);
}

describeWebApp("bank links", prepare, (app) => {
  afterAll(() => service.close());

  test("a bank is linked through its consent page, synced and unlinked", { timeout: 120_000 }, async () => {
    const { page } = app;
    const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
    await app.open("/settings/banks");
    await press("Link a bank");
    await press("Enable Banking");
    await page.getByLabel("Application ID").fill(service.keys.enable_banking_app_id);
    await page.getByLabel("Private key file").setInputFiles(app.home.write("key.pem", service.keys.enable_banking_key));
    await press("Save keys");
    await page.getByLabel("Country").selectOption("FI");
    await page.getByLabel("Bank", { exact: true }).fill(bank.name);
    await press("Go on to consent");
    await page.getByRole("link", { name: "agree" }).click();
    await page.getByText("Synced: 11 new transactions.").waitFor();

    bank.add("main", "2026-12-25 -3.00 KIOSK");
    await press("Sync now");
    await page.getByText("Synced: 1 new transaction.").waitFor();
    await press("Unlink");
    await press("Unlink");
    await page.getByText("No bank is linked").waitFor();
    expect(service.isLive()).toBe(false);
    // The consent page is the one request that leaves the app.
    app.complaints.splice(0, Infinity, ...app.complaints.filter((text) => !text.includes("/consent/")));
  });
});
