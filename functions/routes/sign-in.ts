import { Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { LIFETIME_SECONDS, signIn, signOut } from "../../shared/access/passes.ts";
import type { AppEnv } from "../env.ts";
import { cookieName, hasLiveCookie } from "../middleware/authenticate.ts";
import { demoOf } from "../middleware/demo.ts";

export const signInRoutes = new Hono<AppEnv>()
  .get("/sign-in", async (c) => {
    // Hono answers HEAD with this handler too, and a link preview must not use the link up.
    if (c.req.raw.method === "HEAD") return c.redirect("/", 303);
    const cookie = await signIn(c.var.services, c.req.query("code") ?? "");
    if (cookie === null) return c.redirect((await hasLiveCookie(c)) ? "/" : "/?link=used", 303);
    const secure = c.req.url.startsWith("https:");
    setCookie(c, cookieName(c), cookie, {
      httpOnly: true,
      sameSite: "Strict",
      secure,
      maxAge: LIFETIME_SECONDS.browser,
    });
    return c.redirect("/", 303);
  })
  .get("/api/v1/session", async (c) => c.json({ signed_in: await hasLiveCookie(c), demo: demoOf(c) !== undefined }))
  .delete("/api/v1/session", async (c) => {
    await signOut(c.var.services, getCookie(c, cookieName(c)) ?? "");
    deleteCookie(c, cookieName(c));
    return c.json({ signed_in: false });
  });
