import { userError } from "../../base/errors/user-error.ts";
import type { Config } from "../../home/config/config.ts";
import { addressOfKey } from "../../home/config/key-addresses.ts";
import { egress } from "../../home/ports/egress.ts";
import type { Ports } from "../../home/ports/ports.ts";
import type { Backend, Means } from "./backend.ts";
import { BACKENDS } from "./backends/index.ts";
import { logged } from "./logged.ts";
import { metered } from "./metered.ts";
import { retrying } from "./retry.ts";
import { checkCap } from "./usage-log.ts";

/**
 * The backend that the settings name, or an error that says how to connect one. Nothing of the household's is sent.
 * What its conversations use is counted under `purpose`.
 */
export async function connectBackend(ports: Ports, config: Config, purpose = "coach"): Promise<Backend> {
  if (config.coach.backend === "none") throw userError("no_model.none");
  const backend = await BACKENDS[config.coach.backend].connect(meansOf(ports, config));
  await checkCap(ports, config, backend);
  return retrying(metered(logged(backend, ports), ports, config, purpose));
}

/** The ports that a backend may use, with `fetch` held to the egress policy. */
export function meansOf({ sidecar, fetch }: Ports, config: Config): Means {
  return {
    config,
    sidecar,
    secret: (name) => sidecar.readKey(name, addressOfKey(config, name)),
    fetch: egress(fetch, config),
  };
}
