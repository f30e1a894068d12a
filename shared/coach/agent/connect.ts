import { userError } from "../../base/errors/user-error.ts";
import type { Config } from "../../home/config/config.ts";
import { addressOfKey } from "../../home/config/key-addresses.ts";
import { egress } from "../../home/ports/egress.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { type Framing, framingOf, logSending } from "../../privacy/log/sent-log.ts";
import type { Backend, Conversation, Means } from "./backend.ts";
import { BACKENDS } from "./backends/index.ts";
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
  return {
    ...backend,
    converse(system, tools) {
      const talk = logged(backend.converse(system, tools), backend, ports, framingOf(system, tools));
      return retrying(metered(talk, { backend, ports, config, purpose, framing: [system, tools] }));
    },
  };
}

/** A conversation that writes each turn to the privacy log first, and sends none that it could not write. */
function logged(
  conversation: Conversation,
  { recipient, model }: Backend,
  ports: Ports,
  framing: Framing,
): Conversation {
  return {
    ...conversation,
    async send(input, options) {
      const kind = typeof input === "string" ? "message" : "tool_results";
      const text = typeof input === "string" ? input : JSON.stringify(input);
      await logSending(ports, { channel: "backend", recipient, subject: model, kind, text }, framing);
      return conversation.send(input, options);
    },
  };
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
