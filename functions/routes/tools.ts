import { Hono } from "hono";
import { invoke } from "../../shared/tools/invoke.ts";
import { invokeForClient } from "../../shared/tools/outside-client.ts";
import type { AppEnv } from "../env.ts";
import { jsonBody } from "../middleware/body.ts";
import { appOf } from "../words.ts";

export const toolRoutes = new Hono<AppEnv>().post("/:name", async (c) => {
  const { services, caller, client } = c.var;
  const [name, args] = [c.req.param("name"), await jsonBody(c)];
  if (caller.audience === "owner") return c.json(await invoke(services, name, args, { ...caller, app: appOf(c) }));
  return c.json(await invokeForClient(services, name, args, caller, { ...client, channel: "rest" }));
});
