import { userError } from "../../base/errors/user-error.ts";
import type { Config } from "../../home/config/config.ts";
import type { ToolOffer } from "../../home/ports/model-turns.ts";
import type { Ports } from "../../home/ports/ports.ts";
import type { Backend } from "./backend.ts";
import { connectBackend } from "./connect.ts";

type Single = { instructions: string; text: string; tools?: ToolOffer[] };

/** Sends one message to the household's model, and runs no tool. Its usage is counted under `purpose`. */
export async function askOnce(ports: Ports, config: Config, purpose: string, single: Single) {
  return sendOnce(await connectBackend(ports, config, purpose), config, single);
}

/** `askOnce` for a backend that is connected already. */
export async function sendOnce(backend: Backend, config: Config, { instructions, text, tools = [] }: Single) {
  const signal = AbortSignal.timeout(config.coach.timeout_seconds * 1000);
  const talk = backend.converse(instructions, tools);
  try {
    return { ...(await talk.send(text, { mayCallTools: true, signal, onText() {} })), model: backend.model };
  } catch (error) {
    throw signal.aborted ? userError("timeout.model") : error;
  } finally {
    await talk.close?.();
  }
}
