import { Hono } from "hono";
import { deleteCookie, setCookie } from "hono/cookie";
import { loadSettings } from "../../shared/ledger/settings/load-settings.ts";
import { type AppEnv, servicesOf } from "../env.ts";
import { browserOnly, ownerOnly } from "../middleware/authenticate.ts";
import { demoCookieName } from "../middleware/demo.ts";

export const demoRoutes = new Hono<AppEnv>()
  .use(ownerOnly, browserOnly)
  .post("/", async (c) => {
    const { today } = await loadSettings(servicesOf(c.env));
    // The sidecar makes the household on first use, so that a failure shows here and not on every page.
    await servicesOf(c.env, today).sidecar.readHome();
    setCookie(c, demoCookieName(c), today, { httpOnly: true, sameSite: "Strict", secure: c.var.arrival.isProxied });
    return c.json({ demo: true });
  })
  .delete("/", (c) => {
    deleteCookie(c, demoCookieName(c));
    return c.json({ demo: false });
  });
