import { UserError } from "../../base/errors/user-error.ts";
import type { Config } from "../../home/config/config.ts";
import { keyIsForElsewhere } from "../../home/config/key-addresses.ts";
import { MASK, withoutPassword } from "../../home/config/secret-names.ts";
import type { ClaudeCommand } from "../../home/ports/claude.ts";
import type { ToolOffer } from "../../home/ports/model-turns.ts";
import type { Fetch, Ports, Sidecar } from "../../home/ports/ports.ts";
import { BACKENDS } from "./backends/index.ts";
import { connectBackend, meansOf } from "./connect.ts";

/** What a job opens with. */
interface Opening {
  system: string;
  tools: ToolOffer[];
  message: string;
}

/** What a backend would do to send a job's first message. */
export interface Rehearsal {
  /** Why the real call would be refused as things stand. */
  obstacle: string | null;
  requests: { method: string; url: string; headers: Record<string, string>; body: unknown }[];
  command: ClaudeCommand | null;
}

// The Ollama backend first asks whether its model can call tools. This stand-in answer lets it go on.
const PROBE_ANSWER = { capabilities: ["tools"] };

/** For `--dry-run`: runs the backend with a `fetch` and a `claude` that record and send nothing. No key is read. */
export async function rehearse(ports: Ports, config: Config, { system, tools, message }: Opening): Promise<Rehearsal> {
  const sidecar: Sidecar = { ...ports.sidecar, readKey: maskedKeys(ports.sidecar) };
  const obstacle = await refusalOf(
    connectBackend({ ...ports, sidecar, fetch: async () => Response.json(PROBE_ANSWER) }, config),
  );
  const notes: Rehearsal = { obstacle, requests: [], command: null };
  if (config.coach.backend === "none") return notes;

  const stop = new AbortController();
  let isConnected = false;
  const end = () => {
    stop.abort();
    throw stop.signal.reason;
  };
  const fetch: Fetch = async (url, init) => {
    const { method = "GET", headers, body } = init ?? {};
    const sent = { headers: Object.fromEntries(new Headers(headers)), body: JSON.parse(String(body)) };
    notes.requests.push({ method, url: withoutPassword(String(url)), ...sent });
    return isConnected ? end() : Response.json(PROBE_ANSWER);
  };
  // A missing key or program must not keep the user from seeing what would go once it is there.
  if (obstacle) Object.assign(sidecar, { readKey: async () => MASK, requireClaude: async () => {} });
  sidecar.startClaude = async (request) => {
    notes.command = await ports.sidecar.describeClaude(request);
    return end();
  };

  try {
    const backend = await BACKENDS[config.coach.backend].connect(meansOf({ ...ports, sidecar, fetch }, config));
    isConnected = true;
    await backend.converse(system, tools).send(message, { mayCallTools: true, signal: stop.signal, onText() {} });
  } catch (error) {
    if (!stop.signal.aborted && !(obstacle && error instanceof UserError)) throw error;
  }
  return notes;
}

function maskedKeys(sidecar: Sidecar): Sidecar["readKey"] {
  return async (name, address) => {
    const own = await sidecar.keyAddress(name);
    if (own && own !== address) throw keyIsForElsewhere(name, own, address);
    return own && MASK;
  };
}

function refusalOf(attempt: Promise<unknown>): Promise<string | null> {
  return attempt.then(
    () => null,
    (error) => (error instanceof UserError ? error.message : Promise.reject(error)),
  );
}
