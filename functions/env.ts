import type { IsoDate } from "../shared/base/dates/dates.ts";
import type { JobDesk } from "../shared/coach/agent/job.ts";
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
  /** Names this run in `/health`, so that the next host can tell its own orphan from another program. */
  INSTANCE?: string;
  /** The origin of a tunnel, a proxy or a deployment. Without it, only loopback names are served, with no OAuth. */
  PUBLIC_URL?: string;
  /** Short for a `PUBLIC_URL` of `https://` and this. */
  PUBLIC_HOST?: string;
}

/** How a request reached us. One at the shared port that shows no trace of a proxy is neither local nor proxied. */
export interface Arrival {
  publicUrl: string | undefined;
  /** It cannot have come through a proxy. */
  isLocal: boolean;
  /** It shows that it did. */
  isProxied: boolean;
  /** Our address, as its sender knows it. */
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
    /** Set while the browser tries the demo household: the day on which that stands. */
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
