import { UserError, userError } from "../../base/errors/user-error.ts";
import { type Message, message } from "../../base/messages/message.ts";
import { BACKEND_NAMES, type BackendName } from "../../home/config/backend-names.ts";
import type { Config } from "../../home/config/config.ts";
import { configWith, type SettingChanges } from "../../home/config/config-file.ts";
import { addressOfKey, type NewKey } from "../../home/config/key-addresses.ts";
import { isLoopback } from "../../home/ports/egress.ts";
import type { Ports, Sidecar } from "../../home/ports/ports.ts";
import { sendOnce } from "./ask-once.ts";
import type { Backend, BackendKind, Means, Survey } from "./backend.ts";
import { BACKENDS } from "./backends/index.ts";
import { connectBackend, meansOf } from "./connect.ts";
import { errorOf } from "./faults.ts";

/** A backend as set-up offers it: whether it is ready, and what it still needs. */
export type Choice = Awaited<ReturnType<typeof choiceOf>>;

const THIS_MACHINE = message("backend.this_machine");

// A service may take a plain message and still refuse one that offers a tool.
const TRIAL = {
  instructions: "This is a test of the connection.",
  text: "Answer with the word OK.",
  tools: [
    {
      name: "ping",
      description: "Not needed for this test.",
      inputSchema: { type: "object" as const, properties: { text: { type: "string" } } },
    },
  ],
};

/** Each backend, local first. Nothing of the household's is sent. */
export async function findChoices(ports: Ports): Promise<Choice[]> {
  const means = meansOf(ports, (await ports.sidecar.readHome()).config);
  return Promise.all(BACKEND_NAMES.map((name) => choiceOf(name, means)));
}

/** A model to connect. What is left out stays as it is. */
export interface ModelChange {
  backend: BackendName;
  model?: string;
  address?: string;
  key?: string;
}

/** Tests a change of model, and only if it passes writes any of it into the settings. */
export async function connectModel(ports: Ports, change: ModelChange): Promise<Backend> {
  const { reach, secret } = BACKENDS[change.backend];
  const { config } = await ports.sidecar.readHome();
  const values: SettingChanges = { "coach.backend": change.backend };
  if (change.address && "address" in reach) values[`llm.${reach.address}`] = change.address;
  const key = secret && change.key ? { name: secret, value: change.key } : undefined;
  // The model in the settings is kept only if the backend stays the same.
  const named = change.model?.trim() || (config.coach.backend === change.backend ? config.coach.model : undefined);
  try {
    const { backend, model } = await tryOut(withKey(ports, key), configWith(config, values), change.backend, named);
    if (model || config.coach.model) values["coach.model"] = backend.model;
    await ports.sidecar.writeSettings(values, key);
    return backend;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw errorOf({ code: error.code, message: message("backend.unchanged", { cause: error.said }) });
  }
}

async function tryOut(ports: Ports, config: Config, name: BackendName, named: string | undefined) {
  const kind = BACKENDS[name];
  const model = named ?? (await kind.findModel?.(meansOf(ports, config)));
  if (kind.needsModel && !model) throw userError("no_model.unnamed", { backend: name });
  // The test is counted, but a cap that is reached must not keep the user from moving to a cheaper model.
  const trial = { ...config, coach: { ...config.coach, model, monthly_cap_usd: undefined } };
  const backend = await connectBackend(ports, trial, "setup");
  if (!kind.needsNoTrial) await sendOnce(backend, trial, TRIAL);
  return { backend, model };
}

function withKey(ports: Ports, key: NewKey | undefined): Ports {
  if (!key) return ports;
  // The worker's sidecar is a proxy, whose methods a spread would not copy.
  const sidecar: Sidecar = Object.create(ports.sidecar, { readKey: { value: async () => key.value } });
  return { ...ports, sidecar };
}

async function choiceOf(backend: BackendName, means: Means) {
  const kind = BACKENDS[backend];
  const sends_to = recipientOf(kind, means.config);
  const { ready, found, models = [], steps } = await (kind.survey?.(means) ?? surveyKey(kind, means, sends_to));
  const refused = means.config.privacy.local_only && sends_to !== THIS_MACHINE;
  const modelFlag = kind.findModel ? ` --model ${models[0] ?? "NAME"}` : "";
  return {
    backend,
    title: kind.title,
    /** Whether it can be connected with no more than a model's name. */
    ready: ready && !refused,
    /** Whether `privacy.local_only` rules it out. */
    refused,
    found: refused ? message("backend.ruled_out") : found,
    sends_to,
    models,
    needs_model: kind.needsModel ?? false,
    secret: kind.secret ?? null,
    has_key: kind.secret !== undefined && (await means.sidecar.keyAddress(kind.secret)) !== null,
    /** The key that it needs and lacks. */
    missing_secret: ready ? null : (kind.secret ?? null),
    address_setting: "address" in kind.reach ? kind.reach.address : null,
    commands: refused ? [] : [...steps, `coach setup --backend ${backend}${modelFlag}`],
  };
}

async function surveyKey({ secret }: BackendKind, means: Means, sendsTo: string | Message): Promise<Survey> {
  const address = secret && (await means.sidecar.keyAddress(secret));
  const steps = [`coach secret set ${secret}`];
  if (secret && address && address !== addressOfKey(means.config, secret))
    return { ready: false, found: message("backend.key_elsewhere", { address }), steps };
  const isStored = Boolean(address);
  const ready = isStored || !secret || sendsTo === THIS_MACHINE;
  return { ready, found: message("backend.key", { isStored }), steps: ready ? [] : steps };
}

function recipientOf({ reach }: BackendKind, config: Config): string | Message {
  if ("recipient" in reach) return reach.recipient(config);
  const { hostname } = new URL(config.llm[reach.address]);
  return isLoopback(hostname) ? THIS_MACHINE : hostname;
}
