import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { userError } from "../../shared/base/errors/user-error.ts";
import { parseUrl } from "../../shared/base/text/url.ts";
import { SHARED_PORT_HEADER } from "../../shared/home/access/remote/public-url.ts";
import { isLoopback } from "../../shared/home/ports/egress.ts";
import type { AppEnv } from "../env.ts";

const PROXY_HEADERS = ["forwarded", "via", "x-forwarded-for", "x-forwarded-proto", "x-real-ip", "cf-ray"];

/**
 * Works out how a request came, and refuses a page of another site: by `Origin` if it calls us openly, by `Host` if it
 * rebinds its own name to us.
 */
export const checkHostAndOrigin: MiddlewareHandler<AppEnv> = async (c, next) => {
  const publicUrl = c.env.PUBLIC_URL || (c.env.PUBLIC_HOST && `https://${c.env.PUBLIC_HOST}`) || undefined;
  const host = (c.req.header("host") ?? "").toLowerCase();
  // Some proxies drop the port from Host, and some add it.
  const name = host.replace(/:\d+$/, "");
  if (!isLoopback(name) && name !== parseUrl(publicUrl ?? "")?.hostname) throw userError("foreign_host.refused");
  const origin = c.req.header("origin");
  const ownOrigins = isLoopback(name) ? [publicUrl, `http://${host}`, `https://${host}`] : [publicUrl];
  if (origin !== undefined && !ownOrigins.includes(origin)) throw userError("foreign_origin.refused");
  const isPublic = publicUrl !== undefined && (origin === publicUrl || host === new URL(publicUrl).host);
  const isProxied = isPublic || !isLoopback(name) || PROXY_HEADERS.some((header) => c.req.header(header) !== undefined);
  const isLocal = !isProxied && c.req.header(SHARED_PORT_HEADER) === undefined;
  c.set("arrival", { publicUrl, isProxied, isLocal, origin: (isProxied && publicUrl) || new URL(c.req.url).origin });
  await next();
};

const lockDown = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
    objectSrc: ["'none'"],
  },
  // With no referrer at all, browsers send `Origin: null` on our own pages' posts.
  referrerPolicy: "same-origin",
  strictTransportSecurity: false,
  xFrameOptions: "DENY",
});

/** Lets a page load nothing from elsewhere, and keeps answers out of caches. */
export const securityHeaders: MiddlewareHandler = async (c, next) => {
  await lockDown(c, next);
  if (!c.res.headers.has("cache-control")) c.header("cache-control", "no-store");
};
