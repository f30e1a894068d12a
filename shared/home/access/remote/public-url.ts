import { UserError } from "../../../base/errors/user-error.ts";
import { parseUrl } from "../../../base/text/url.ts";
import { isLoopback } from "../../ports/egress.ts";

/** The host stamps this on every request to the port that a proxy can reach, with that port's number. */
export const SHARED_PORT_HEADER = "x-coach-shared-port";

/** The origin that a public URL names. Plain http is for a trial on this machine only. */
export function parsePublicUrl(text: string): string {
  const url = parseUrl(text);
  const refuse = (cause: string) =>
    new UserError("bad_public_url", `The public URL "${text}" ${cause}. Use one like https://coach.example.org`);
  if (!url || !/^https?:$/.test(url.protocol)) throw refuse("is not a web address");
  if (url.protocol === "http:" && !isLoopback(url.hostname)) throw refuse("has no encryption");
  if (url.href !== `${url.origin}/`) throw refuse("has more than a host name and a port");
  return url.origin;
}
