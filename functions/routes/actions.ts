import { Hono } from "hono";
import { perform } from "../../shared/actions/perform.ts";
import { type AppEnv, servicesOf } from "../env.ts";
import { browserOnly, ownerOnly } from "../middleware/authenticate.ts";
import { jsonBody } from "../middleware/body.ts";
import { appOf, reply } from "../words.ts";

export const actionRoutes = new Hono<AppEnv>().post("/:name", ownerOnly, browserOnly, async (c) => {
  const { services, demo, actor = "browser", deviceId, isRemote, arrival } = c.var;
  const { origin, publicUrl } = arrival;
  const context = { services, actor, isDemo: demo !== undefined, origin, publicUrl, deviceId, isRemote, app: appOf(c) };
  return reply(c, await perform(c.req.param("name"), await jsonBody(c), context, servicesOf(c.env)));
});
