import type { Message } from "../../base/messages/message.ts";
import type { Config } from "../../home/config/config.ts";
import type { KeyName } from "../../home/config/key-addresses.ts";
import type { Reply, ToolOffer, ToolOutcome, Usage } from "../../home/ports/model-turns.ts";
import type { Fetch, Sidecar } from "../../home/ports/ports.ts";
import type { Price } from "./prices.ts";

export interface TurnOptions {
  mayCallTools: boolean;
  signal: AbortSignal;
  onText(text: string): void;
  /** Called when the turn is tried again. The text streamed so far is then void. */
  onRetry?(): void;
}

/** A conversation with a model. It keeps its own history, in its service's format. */
export interface Conversation {
  /** Sends the question or the last turn's tool outcomes, and streams the reply. */
  send(input: string | ToolOutcome[], options: TurnOptions): Promise<Reply>;
  /** Frees whatever the conversation holds open, and gives any usage that no reply has reported. */
  close?(): Promise<Usage>;
}

/** A service that runs a model. */
export interface Backend {
  name: string;
  model: string;
  /** The host that receives what is sent. */
  recipient: string;
  /** Its list price, if we know it. */
  price?: Price;
  /** Set if it reports the usage of all its turns with the last one. */
  reportsAtEnd?: true;
  converse(system: string, tools: ToolOffer[]): Conversation;
}

/** What a backend may use. `fetch` applies the egress policy. */
export interface Means {
  config: Config;
  sidecar: Sidecar;
  fetch: Fetch;
  /** A key for its address in `config`. It throws if the key was stored for another. */
  secret(name: KeyName): Promise<string | null>;
}

/** Makes a backend from the settings, or throws what is missing or not allowed. */
export type Connector = (means: Means) => Promise<Backend>;

/** Whether a backend that needs a program on this machine, such as Ollama, is ready to connect. */
export interface Survey {
  ready: boolean;
  found: Message;
  models?: string[];
  /** The commands that would make it ready. */
  steps: string[];
}

/** A backend before it is connected: how to connect it, and what `coach setup` and the web app show of it. */
export interface BackendKind {
  title: string | Message;
  connect: Connector;
  /** The setting under `llm` that holds its address, or else who receives what is sent. */
  reach: { address: keyof Config["llm"] & `${string}_url` } | { recipient(config: Config): string };
  /** The name of its API key, if it takes one. */
  secret?: KeyName;
  /** Set if it has no default model, and cannot list any. */
  needsModel?: true;
  /** Set if `connect` already proves that the model works, so that set-up sends no trial message. */
  needsNoTrial?: true;
  survey?(means: Means): Promise<Survey>;
  /** The model to take when the user names none, if `connect` has no default. */
  findModel?(means: Means): Promise<string | undefined>;
}

export const NO_USAGE: Usage = {
  input_tokens: 0,
  output_tokens: 0,
  cache_read_tokens: 0,
  cache_write_tokens: 0,
  cost_usd: 0,
};

/** All the tokens that a model read, cached or not. */
export function tokensIn(usage: Omit<Usage, "cost_usd">): number {
  return usage.input_tokens + usage.cache_read_tokens + usage.cache_write_tokens;
}

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    input_tokens: a.input_tokens + b.input_tokens,
    output_tokens: a.output_tokens + b.output_tokens,
    cache_read_tokens: a.cache_read_tokens + b.cache_read_tokens,
    cache_write_tokens: a.cache_write_tokens + b.cache_write_tokens,
    cost_usd: a.cost_usd === null || b.cost_usd === null ? null : Number((a.cost_usd + b.cost_usd).toFixed(7)),
  };
}
