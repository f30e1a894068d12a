import { userError } from "../../../base/errors/user-error.ts";
import { parseUrl } from "../../../base/text/url.ts";
import { isLoopback } from "../../ports/egress.ts";

/** The host stamps this on every request to the port that a proxy can reach, with that port's number. */
export const SHARED_PORT_HEADER = "x-coach-shared-port";

/** The origin that a public URL names. Plain http is for a trial on this machine only. */
export function parsePublicUrl(text: string): string {
  const url = parseUrl(text);
  const refuse = (fault: string) => userError("bad_public_url.form", { text, fault });
  if (!url || !/^https?:$/.test(url.protocol)) throw refuse("protocol");
  if (url.protocol === "http:" && !isLoopback(url.hostname)) throw refuse("plain");
  if (url.href !== `${url.origin}/`) throw refuse("path");
  return url.origin;
}
