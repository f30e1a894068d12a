import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { API_KEY } from "../support/anthropic.ts";
import { moveIn } from "../support/family.ts";
import { loopbackOllama, loopbackOpenAi } from "../support/models.ts";
import { describeWebApp } from "../support/web-app.ts";

let servers = [];

async function prepare(home) {
  servers = await Promise.all([loopbackOpenAi({}), loopbackOpenAi({}), loopbackOllama()]);
  const llm = `[llm]\nopenai_base_url = "${servers[0].url}/v1"\nollama_url = "${servers[2].url}"\n`;
  home.write("home/config.toml", `[coach]\nbackend = "openai-compatible"\nmodel = "first"\n${llm}`);
  await home.coach("secret", "set", "openai_api_key", API_KEY);
  await moveIn(home);
}

afterAll(() => {
  for (const server of servers) server.close();
});

describeWebApp("the model's settings", prepare, (app) => {
  const settings = () => readFileSync(`${app.home.root}/config.toml`, "utf8");
  const press = (name, within = app.page) => within.getByRole("button", { name, exact: true }).click();

  test("a change that fails its test leaves the working model, and one that passes replaces it", async () => {
    const [before, dialog] = [settings(), app.page.getByRole("dialog")];
    await app.open("/settings/models");
    await press("Change");
    await dialog.getByLabel("Address").fill(`${servers[1].url}/v1`);
    await dialog.getByLabel("API key").fill("sk-mistyped");
    await dialog.getByLabel("Model").fill("second");
    await press("Connect", dialog);
    await dialog.getByText(/Nothing was changed.*refused the key/).waitFor();
    app.complaints.length = 0;
    expect([settings(), await app.home.coach("ask", "Hello")]).toEqual([before, expect.stringContaining("Hello.")]);

    await dialog.getByLabel("API key").fill(API_KEY);
    await press("Connect", dialog);
    await app.page.getByText("Connected: second").waitFor();
    await app.home.coach("ask", "Hello");
    expect(servers.map(({ requests }) => requests.length)).toEqual([1, 2, 0]);
  });

  test("a price that is typed takes the place of the estimate", async () => {
    await app.open("/settings/models");
    await app.page.getByLabel("Dollars for a million tokens in").fill("100");
    await app.page.getByLabel("Dollars for a million tokens out").fill("0.125");
    await press("Save");
    // 1,000 tokens in and 100 out.
    await app.page
      .getByText(/About \D*0[.,]10/)
      .first()
      .waitFor();
    expect(settings()).toContain("second=100/0.125");
  });

  test("a phone shows what each use was for and what it cost, without scrolling sideways", async () => {
    await app.page.setViewportSize({ width: 390, height: 900 });
    await app.open("/settings/models");
    const table = app.page.getByRole("region", { name: "Use and cost by month" });
    await table.getByText("Questions").first().waitFor();
    expect(await table.evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
  });
});
