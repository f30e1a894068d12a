import type { Handler } from "hono";
import type { AppEnv } from "../env.ts";
import { isHost } from "../middleware/authenticate.ts";
import { noSuchRoute } from "../middleware/errors.ts";
import { onSchedule } from "../scheduled.ts";

/** Fires the cron trigger, which fires by itself only on Cloudflare. For all but the local clock there is no such route. */
export const fireCron: Handler<AppEnv> = async (c) => {
  if (!isHost(c)) return noSuchRoute(c);
  await onSchedule(c.env);
  return c.text("ok");
};
