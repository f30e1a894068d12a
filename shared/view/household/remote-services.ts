import type { IsoDate } from "../../base/dates/dates.ts";
import type { Fetch } from "../../home/ports/ports.ts";
import { type RemoteSettings, remotePorts } from "../../home/ports/remote-ports.ts";
import { type Services, type ViewCache, withView } from "./load.ts";

// An isolate serves one household, so the worker and the Durable Object share one view when they share an isolate.
const ownCache: ViewCache = {};
let demoCache: ViewCache & { day?: IsoDate } = {};

/** The services of code on workerd, for one request or one job: the household's, or those of a day's demo. */
export function remoteServices(settings: RemoteSettings, fetch: Fetch, now: () => Date, demo?: IsoDate): Services {
  // workerd's fetch refuses to be called as another object's method.
  const portsAt = (address: RemoteSettings) => remotePorts(address, (input, init) => fetch(input, init), now);
  if (!demo) return withView(portsAt(settings), ownCache);
  if (demoCache.day !== demo) demoCache = { day: demo };
  const { SIDECAR_URL, SIDECAR_SECRET } = settings;
  return withView(portsAt({ SIDECAR_URL: `${SIDECAR_URL}/demo/${demo}`, SIDECAR_SECRET }), demoCache);
}
