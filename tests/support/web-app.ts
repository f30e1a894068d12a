import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { browserPath, launchBrowser } from "./browser.ts";
import { makeHome } from "./home.ts";
import { complaintsOf } from "./page-audit.ts";
import { serve } from "./server.ts";

/**
 * A suite with one home, one real server and one signed-in Chromium page, which its tests share in order.
 * `prepare` fills the home before `start` starts the server. A test fails if the page's console showed an error; one that
 * causes a refusal on purpose empties `app.complaints`.
 */
export function describeWebApp(title, prepare, define, start = serve) {
  describe.skipIf(!browserPath && !process.env.CI)(title, () => {
    const app = { open: (path) => app.page.goto(app.server.origin + path) };

    beforeAll(async () => {
      app.home = makeHome();
      await prepare(app.home);
      [app.server, app.browser] = await Promise.all([start(app.home), launchBrowser()]);
      app.page = await app.browser.newPage({ locale: "en-US", viewport: { width: 1280, height: 844 } });
      // Like the tests' own limits, this one only catches a hang.
      app.page.setDefaultTimeout(90_000);
      app.complaints = complaintsOf(app.page, app.server.origin);
      await app.page.request.get(app.server.link);
    });

    afterEach(() => expect(app.complaints.splice(0)).toEqual([]));

    afterAll(async () => {
      await Promise.all([app.browser?.close(), app.server?.stop()]);
      app.home.remove();
    });

    define(app);
  });
}
