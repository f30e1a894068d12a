import { parseUrl } from "../../../base/text/url.ts";
import { isLoopback } from "../../ports/egress.ts";

const LONGEST = 500;

/** Whether an authorization code may be sent to an address: any https one, or plain http on the user's machine. */
export function isAllowedRedirect(address: string): boolean {
  const url = parseUrl(address);
  if (!url || address.length > LONGEST || /[#\s\p{Cc}]/u.test(address) || url.username || url.password) return false;
  return url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url.hostname));
}

/** Whether an address leads to a program on the computer that the browser runs on. */
export function isLocalRedirect(address: string): boolean {
  return isLoopback(new URL(address).hostname);
}

/** An exact match, but for a loopback port, which a desktop program learns only when it starts (RFC 8252, 7.3). */
export function matchesRedirect(registered: string, given: string): boolean {
  if (!isAllowedRedirect(given)) return false;
  const withoutPort = (address: string) => address.replace(/^(http:\/\/[^/?]+?):\d+(?=[/?]|$)/, "$1");
  return withoutPort(registered) === withoutPort(given);
}
