import { Hono } from "hono";
import { z } from "zod";
import { userError } from "../../shared/base/errors/user-error.ts";
import type { AppEnv } from "../env.ts";
import { jsonBody } from "../middleware/body.ts";
import { demoOf } from "../middleware/demo.ts";
import { countStranger } from "../middleware/rate-limit.ts";
import { closeSession, openSession, sessionOf } from "../middleware/session-cookie.ts";

export const signInSchema = z.strictObject({ code: z.string() });

export const signInRoutes = new Hono<AppEnv>()
  .get("/sign-in", async (c) => {
    // Hono answers HEAD with this handler too, and a link preview must not use the link up.
    if (c.req.raw.method === "HEAD" || (await openSession(c, c.req.query("code") ?? ""))) return c.redirect("/", 303);
    if (await sessionOf(c)) return c.redirect("/", 303);
    countStranger(c);
    return c.redirect("/?link=used", 303);
  })
  .get("/api/v1/session", async (c) =>
    c.json({ signed_in: (await sessionOf(c)) !== undefined, demo: demoOf(c) !== undefined }),
  )
  .post("/api/v1/session", async (c) => {
    const { data } = signInSchema.safeParse(await jsonBody(c));
    if (!data) throw userError("bad_arguments.sign_in", { example: '{"code": …}' });
    if (await openSession(c, data.code)) return c.json({ signed_in: true });
    countStranger(c);
    throw userError("link_used.sign_in");
  })
  .delete("/api/v1/session", async (c) => {
    await closeSession(c);
    return c.json({ signed_in: false });
  });
