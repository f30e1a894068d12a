import { userError } from "../../base/errors/user-error.ts";
import type { Config } from "../config/config.ts";
import type { Fetch } from "./ports.ts";

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/;

/** Whether a URL's host name is this machine. */
export function isLoopback(hostname: string): boolean {
  return LOOPBACK.test(hostname);
}

/** Refuses to send anything to a recipient off this machine, if the household has asked for that. */
export function refuseCloud(config: Config, recipient: string): void {
  if (config.privacy.local_only) throw userError("egress_refused.local_only", { recipient });
}

/** Refuses an address that the household's policy does not let us call. */
export function checkEgress(config: Config, address: string): void {
  const { hostname, protocol } = new URL(address);
  if (isLoopback(hostname)) return;
  refuseCloud(config, hostname);
  if (protocol !== "https:") throw userError("egress_refused.unencrypted", { hostname });
}

/** The one way out to the network: a `fetch` that applies the policy to every call. */
export function egress(fetch: Fetch, config: Config): Fetch {
  return async (input, init) => {
    checkEgress(config, input instanceof Request ? input.url : String(input));
    // A redirect would carry the request to an address that nobody checked.
    return fetch(input, { ...init, redirect: "manual" });
  };
}
