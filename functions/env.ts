import type { IsoDate } from "../shared/base/dates/dates.ts";
import { userError } from "../shared/base/errors/user-error.ts";
import type { JobDesk } from "../shared/coach/agent/job.ts";
import { isLoopback } from "../shared/home/ports/egress.ts";
import type { RemoteSettings } from "../shared/home/ports/remote-ports.ts";
import type { Caller } from "../shared/tools/invoke.ts";
import type { OutsideClient } from "../shared/tools/outside-client.ts";
import type { Services } from "../shared/view/household/load.ts";
import { remoteServices } from "../shared/view/household/remote-services.ts";

/** The worker's bindings: those of `wrangler.toml`, and the settings that the host passes at each start. */
export interface Bindings extends RemoteSettings {
  ASSETS: Fetcher;
  COACH_JOBS: DurableObjectNamespace<JobDesk & Rpc.DurableObjectBranded>;
  /** The CLI's credential for this run of the server. */
  CLI_SECRET?: string;
  /**
   * A random id of this run, shown at `/health`. By it, the next `coach serve` knows a worker that was left running.
   */
  INSTANCE?: string;
  /** The origin of a tunnel, a proxy or a deployment. Without it, only loopback names are served, with no OAuth. */
  PUBLIC_URL?: string;
  /** Short for a `PUBLIC_URL` of `https://` and this. */
  PUBLIC_HOST?: string;
}

/**
 * How a request came. One at the proxy's port (`openSharedPort`) with no proxy's headers is neither local nor proxied.
 */
export interface Arrival {
  publicUrl: string | undefined;
  /** It cannot have come through a proxy. */
  isLocal: boolean;
  /** Its host name or its headers show that it came through a proxy. */
  isProxied: boolean;
  /** This server's origin, as the sender addressed it. */
  origin: string;
}

export interface AppEnv {
  Bindings: Bindings;
  Variables: {
    services: Services;
    arrival: Arrival;
    caller: Caller;
    /** Who holds the token, when the audience is a model. */
    client: Omit<OutsideClient, "channel">;
    /** Who holds the browser, for the memory's history. */
    actor?: string;
    deviceId?: string;
    /** Whether that browser may be on another computer. */
    isRemote?: boolean;
    /** Set when the token came from OAuth. */
    oauthIssuer?: string;
    /** Set while the browser visits the demo: the date that is today there. */
    demo?: IsoDate;
  };
}

export function servicesOf(env: Bindings, demo?: IsoDate): Services {
  return remoteServices(env, fetch, () => new Date(), demo);
}

/** The household's one Durable Object. The demo has its own, so that their conversations never mix. */
export function deskOf(env: Bindings, demo?: IsoDate) {
  return env.COACH_JOBS.getByName(demo ? `demo ${demo}` : "household");
}

const ADDRESS = /^https?:\/\/[^\s/]/;

/** Refuses to go on without the settings that every request needs, and says how to give them. */
export function requireSettings(env: Bindings, hostname?: string): void {
  const isHere = hostname !== undefined && isLoopback(hostname);
  // Under `coach serve`, a foreign name is a stranger's, and not a sign of a deployment.
  const isDeployed = hostname !== undefined && !isHere && !env.INSTANCE;
  const lacking = [
    !ADDRESS.test(env.SIDECAR_URL ?? "") && "SIDECAR_URL",
    !env.SIDECAR_SECRET && "SIDECAR_SECRET",
    isDeployed && !env.PUBLIC_HOST && !ADDRESS.test(env.PUBLIC_URL ?? "") && "PUBLIC_URL",
  ]
    .filter(Boolean)
    .join(", ");
  if (lacking) throw userError(isHere ? "not_set_up.local" : "not_set_up.deployed", { lacking });
}
