import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { DAY } from "../../shared/home/access/lifetimes.ts";
import { findSession, lifetimeOf, type Pass, signIn, signOut } from "../../shared/home/access/passes.ts";
import { SHARED_PORT_HEADER } from "../../shared/home/access/remote/public-url.ts";
import type { AppEnv } from "../env.ts";

// The longest that browsers allow. The server decides when a paired device has been idle too long.
const PAIRED_COOKIE_SECONDS = 400 * DAY;

/** The session of the browser that sent a request, if it is signed in. */
export async function sessionOf(c: Context<AppEnv>): Promise<Pass | undefined> {
  const cookie = getCookie(c, cookieName(c));
  return cookie === undefined ? undefined : findSession(c.var.services, cookie);
}

/** Trades a link's code for a session cookie, in place of any that the browser has. False if the code is no good. */
export async function openSession(c: Context<AppEnv>, code: string): Promise<boolean> {
  const session = await signIn(c.var.services, code);
  if (!session) return false;
  await signOut(c.var.services, getCookie(c, cookieName(c)) ?? "");
  const { isProxied, publicUrl } = c.var.arrival;
  const isPaired = session.device !== null;
  setCookie(c, cookieName(c), session.cookie, {
    httpOnly: true,
    sameSite: "Strict",
    // A pairing link is made for the public address, even if the proxy leaves no trace.
    secure: isProxied || (isPaired && publicUrl !== undefined) || c.req.url.startsWith("https:"),
    maxAge: isPaired ? PAIRED_COOKIE_SECONDS : lifetimeOf("browser", session),
  });
  return true;
}

export async function closeSession(c: Context<AppEnv>): Promise<void> {
  await signOut(c.var.services, deleteCookie(c, cookieName(c)) ?? "");
}

// Cookies ignore ports, so each port has its own name and two homes on one machine do not sign each other out.
function cookieName(c: Context): string {
  return `coach_session_${Number(c.req.header(SHARED_PORT_HEADER)) || new URL(c.req.url).port}`;
}
