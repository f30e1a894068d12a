import { UserError } from "../../base/errors/user-error.ts";
import type { Config } from "../../home/config/config.ts";
import type { Reply, ToolOffer } from "../../home/ports/model-turns.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { connectBackend } from "./connect.ts";

/** Sends one message and runs no tool. Its usage is counted under `purpose`. */
export async function askOnce(
  ports: Ports,
  config: Config,
  purpose: string,
  { instructions, text, tools = [] }: { instructions: string; text: string; tools?: ToolOffer[] },
): Promise<Reply & { model: string }> {
  const backend = await connectBackend(ports, config, purpose);
  const signal = AbortSignal.timeout(config.coach.timeout_seconds * 1000);
  const talk = backend.converse(instructions, tools);
  try {
    const reply = await talk.send(text, { mayCallTools: true, signal, onText() {} });
    return { ...reply, model: backend.model };
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new UserError("timeout", "The model ran out of time. Try again, or raise coach.timeout_seconds.");
  } finally {
    await talk.close?.();
  }
}
