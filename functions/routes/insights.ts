import { Hono } from "hono";
import { coachActions } from "../../shared/actions/coach.ts";
import { runAction } from "../../shared/actions/define-action.ts";
import { insightsForOwner } from "../../shared/tools/look-up.ts";
import type { AppEnv } from "../env.ts";
import { ownerOnly } from "../middleware/authenticate.ts";
import { jsonBody } from "../middleware/body.ts";

export const marking = coachActions.mark_insight.input.omit({ id: true });

export const insightRoutes = new Hono<AppEnv>()
  .use(ownerOnly)
  .get("/", async (c) => {
    const wanted = c.req.queries("status");
    const insights = await insightsForOwner(c.var.services, ({ status }) => wanted?.includes(status) ?? true);
    return c.json({ insights });
  })
  .post("/:id", async (c) => {
    const args = { ...Object(await jsonBody(c)), id: c.req.param("id") };
    const context = { services: c.var.services, actor: "api", isDemo: Boolean(c.var.demo), origin: "" };
    return c.json(await runAction(coachActions.mark_insight, args, context));
  });
