import type { Context } from "hono";
import { userError } from "../../shared/base/errors/user-error.ts";
import { rateLimiter } from "../../shared/home/access/remote/rate-limit.ts";
import type { AppEnv } from "../env.ts";

// All callers without a credential share one count, because a proxy's header with their address can be forged. A caller
// with a good credential has its own count, so strangers cannot lock it out.
const LIMITS = {
  credential: rateLimiter({ burst: 600, perSecond: 10 }),
  stranger: rateLimiter({ burst: 300, perSecond: 5 }),
  registration: rateLimiter({ burst: 100, perSecond: 0.5 }),
};

/** Counts a request against a limit, and refuses it if too many came before. */
export function countRequest(c: Context<AppEnv>, limit: keyof typeof LIMITS, key = ""): void {
  const seconds = LIMITS[limit](key, c.var.services.now());
  if (seconds === 0) return;
  c.header("retry-after", String(seconds));
  throw userError("too_many_requests.wait", { seconds });
}

/** Counts a request that showed no good credential, unless it cannot have come from outside. */
export function countStranger(c: Context<AppEnv>): void {
  if (!c.var.arrival.isLocal) countRequest(c, "stranger");
}
