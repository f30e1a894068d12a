import { expect, onTestFinished, test } from "vitest";
import { loopbackOllama } from "../support/models.ts";
import { faultsOf, LOOKS, lookAs, settled } from "../support/page-audit.ts";
import { describeWebApp } from "../support/web-app.ts";

const HOUSEHOLDS = {
  "an empty household": () => {},
  "the French demo": (home) => home.coach("demo", "--country", "FR"),
  "the US demo": (home) => home.coach("demo", "--country", "US"),
};

/** Follows every menu and tab from the first page, so that a new page is audited without being listed here. */
async function* everyPage({ page, open }) {
  const paths = new Set(["/welcome"]);
  await open("/welcome");
  for (const path of paths) {
    await page.evaluate((to) => history.pushState(null, "", to), path);
    await settled(page);
    const links = await page.locator("nav a").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    for (const link of links) paths.add(link.startsWith("/welcome") ? link : link.split("?")[0]);
    // One of the pages that a list leads to, such as a loan's own.
    const detail = page.locator(`main section a[href^="${path}/"]`);
    if (await detail.count()) paths.add(await detail.first().getAttribute("href"));
    yield path;
  }
}

for (const [household, prepare] of Object.entries(HOUSEHOLDS)) {
  describeWebApp(`with ${household}`, prepare, (app) => {
    test("no page has a console error, a serious axe finding, a sideways scroll or raw text", {
      timeout: 900_000,
    }, async () => {
      const ollama = await loopbackOllama({});
      onTestFinished(ollama.close);
      await app.home.coach("config", "set", "llm.ollama_url", ollama.url);

      const faults = [];
      let pages = 0;
      for await (const path of everyPage(app)) {
        pages++;
        for (const look of LOOKS) {
          await lookAs(app.page, look);
          const found = [...(await faultsOf(app.page)), ...app.complaints.splice(0)];
          faults.push(...found.map((fault) => `${path}, ${look.colorScheme} at ${look.width}: ${fault}`));
        }
      }
      expect(faults).toEqual([]);
      expect(pages).toBeGreaterThan(40);
    });
  });
}
