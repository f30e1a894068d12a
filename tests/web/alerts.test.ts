import { expect, test } from "vitest";
import { receiver } from "../support/receiver.ts";
import { describeWebApp } from "../support/web-app.ts";

const STATEMENT = [
  "Date,Description,Amount",
  "2026-12-01,<b>BAKER</b>,-5.00",
  "2026-12-23,<b>BAKER</b>,-60.00",
  "2026-12-23,<b>BAKER</b>,-60.00",
].join("\n");

async function prepare(home) {
  home.write("home/config.toml", "[schedule]\nenabled = false");
  await home.coach("import", home.write("checking.csv", STATEMENT), "--account", "Checking");
}

describeWebApp("alerts in the web app", prepare, (app) => {
  const press = (name, within = app.page) => within.getByRole("button", { name }).first().click();
  const dialog = () => app.page.getByRole("dialog");

  test("an alert on the home page leads to its transactions", async () => {
    await app.open("/");
    await app.page.getByRole("link", { name: /may have charged twice/ }).click();
    expect(app.page.url()).toMatch(/\/transactions\?ids=\d+,\d+$/);
  });

  test("an alert is snoozed, and reopened", async () => {
    await app.open("/alerts");
    await press(/^Snooze/);
    await press("Snooze", dialog());
    await app.page.getByText("Nothing needs attention").waitFor();
    expect(await app.page.getByRole("listitem").filter({ hasText: "charged twice" }).innerText()).toContain(
      "Snoozed until Jan 1",
    );
    await press(/^Reopen/);
    await app.page.getByText("1 open alert").waitFor();
  });

  test("a webhook is set up and tested, and a run from the button sends the alert to it", async () => {
    const hook = await receiver();
    await app.open("/settings/alerts");
    await app.page.getByLabel("Keep quiet hours").uncheck();
    await press("Save");
    await app.page.getByText("Saved.").waitFor();
    await press("Set up", app.page.getByRole("listitem").filter({ hasText: "Webhook" }));
    await dialog().getByLabel("Address").fill(hook.url);
    await press("Save", dialog());
    await press("Send a test");
    await app.page.getByText("Latest messages").waitFor();
    await app.open("/settings/daily-run");
    await press("Run now");
    await app.page.getByText("A message of 1 alert went out by webhook.").waitFor();
    expect(hook.requests.map(({ body }) => JSON.parse(body).event)).toEqual(["test", "alerts"]);
  });
});
