import { BACKEND_NAMES, type BackendName } from "../config/backend-names.ts";
import type { Config } from "../config/config.ts";
import { addressOfKey } from "../config/key-addresses.ts";
import { UserError } from "../errors/user-error.ts";
import { isLoopback } from "../ports/egress.ts";
import type { Ports } from "../ports/ports.ts";
import type { Backend, BackendKind, Means, Survey } from "./backend.ts";
import { BACKENDS } from "./backends/index.ts";
import { connectBackend, meansOf } from "./connect.ts";

/** What the machine has for one backend. */
export type Choice = Awaited<ReturnType<typeof choiceOf>>;

const THIS_MACHINE = "this machine only";

/** Each backend, local first. Nothing of the household's is sent. */
export async function findChoices(ports: Ports): Promise<Choice[]> {
  const means = meansOf(ports, (await ports.sidecar.readHome()).config);
  return Promise.all(BACKEND_NAMES.map((name) => choiceOf(name, means)));
}

/** Checks that a backend can be used, and only then writes it into the settings. */
export async function connectModel(ports: Ports, name: BackendName, wanted?: string): Promise<Backend> {
  const { config } = await ports.sidecar.readHome();
  const kind = BACKENDS[name];
  // One backend's model means nothing to another.
  const named = wanted?.trim() || (config.coach.backend === name ? config.coach.model : undefined);
  const model = named ?? (await kind.findModel?.(meansOf(ports, config)));
  if (kind.needsModel && !model) {
    throw new UserError(
      "no_model",
      `Name a model that can call tools. Run \`coach setup --backend ${name} --model NAME\`.`,
    );
  }
  const coach = { ...config.coach, backend: name, model, monthly_cap_usd: undefined };
  const backend = await connectBackend(ports, { ...config, coach });
  if (model || config.coach.model) await ports.sidecar.writeSetting("coach.model", backend.model);
  await ports.sidecar.writeSetting("coach.backend", name);
  return backend;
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
    found: refused ? "Ruled out by privacy.local_only." : found,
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

async function surveyKey({ secret }: BackendKind, means: Means, sendsTo: string): Promise<Survey> {
  const keyIsFor = secret && (await means.sidecar.keyAddress(secret));
  if (secret && keyIsFor && keyIsFor !== addressOfKey(means.config, secret)) {
    const found = `The stored key is for ${keyIsFor}, and is sent nowhere else.`;
    return { ready: false, found, steps: [`coach secret set ${secret}`] };
  }
  const hasKey = Boolean(keyIsFor);
  const ready = hasKey || !secret || sendsTo === THIS_MACHINE;
  return {
    ready,
    found: hasKey ? "A key is stored." : "No key is stored.",
    steps: ready ? [] : [`coach secret set ${secret}`],
  };
}

function recipientOf({ reach }: BackendKind, config: Config): string {
  if ("recipient" in reach) return reach.recipient(config);
  const { hostname } = new URL(config.llm[reach.address]);
  return isLoopback(hostname) ? THIS_MACHINE : hostname;
}
