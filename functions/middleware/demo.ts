import type { Context, MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { type IsoDate, isIsoDate } from "../../shared/base/dates/dates.ts";
import { type AppEnv, servicesOf } from "../env.ts";

/** The name of the cookie that marks a visit to the demo. Cookies ignore ports, so each port has its own name. */
export function demoCookieName(c: Context): string {
  return `coach_demo_${new URL(c.req.url).port}`;
}

/** The day of the demo household that this browser is visiting, if any. A token never visits one. */
export function demoOf(c: Context): IsoDate | undefined {
  const day = c.req.header("authorization") === undefined ? getCookie(c, demoCookieName(c)) : undefined;
  return day && isIsoDate(day) ? day : undefined;
}

/** Swaps in the demo home's services for a browser that visits the demo. It must come after `authenticate`. */
export const enterDemo: MiddlewareHandler<AppEnv> = (c, next) => {
  const demo = demoOf(c);
  if (demo) {
    c.set("demo", demo);
    c.set("services", servicesOf(c.env, demo));
  }
  return next();
};
