import { Hono } from "hono";
import { z } from "zod";
import { userError } from "../../shared/base/errors/user-error.ts";
import type { AppEnv } from "../env.ts";
import { browserOnly, ownerOnly } from "../middleware/authenticate.ts";
import { jsonBody } from "../middleware/body.ts";
import { reply } from "../words.ts";

const acceptance = z.strictObject({ seen: z.string(), confirmed_fields: z.array(z.string()).default([]) });

export const proposalRoutes = new Hono<AppEnv>()
  .use(ownerOnly)
  .get("/", async (c) => reply(c, await c.var.services.sidecar.listProposals()))
  .post("/:id/accept", browserOnly, async (c) => {
    const { data } = acceptance.safeParse(await jsonBody(c));
    if (!data) throw userError("bad_arguments.acceptance");
    await c.var.services.sidecar.acceptInBrowser(c.req.param("id"), data.seen, data.confirmed_fields, c.var.actor);
    return c.json({ accepted: true });
  })
  .post("/:id/reject", browserOnly, async (c) => {
    await c.var.services.sidecar.rejectInBrowser(c.req.param("id"), c.var.actor);
    return c.json({ rejected: true });
  });
