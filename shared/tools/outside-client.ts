import { UserError } from "../base/errors/user-error.ts";
import { oneLine, shorten } from "../base/text/words.ts";
import { logSending, type Sending } from "../privacy/log/sent-log.ts";
import { isSuspicious, markSuspicious } from "../privacy/log/suspicious-clients.ts";
import type { Services } from "../view/household/load.ts";
import { type Caller, invoke, withheld } from "./invoke.ts";
import { toolNamed } from "./registry.ts";

/** A program that is not ours, and passes results to a model of its own. */
export interface OutsideClient {
  channel: Exclude<Sending["channel"], "backend">;
  /** Its token's name, or what it calls itself. */
  name: string;
  /**
   * Identifies the client across processes, to remember that it met instruction-like text. By default, its channel and
   * name.
   */
  key?: string;
  /** The running server's address, if there is one. */
  origin(): Promise<string | undefined>;
}

/** `invoke` for an outside client. Its result or error is logged before it is given. */
export async function invokeForClient(
  services: Services,
  name: string,
  args: unknown,
  caller: Omit<Caller, "audience">,
  client: OutsideClient,
) {
  const recipient = shorten(oneLine(client.name), 80);
  const address = { channel: client.channel, recipient, subject: toolNamed(name)?.name ?? "unknown" };
  const key = client.key ?? `${client.channel}:${recipient}`;

  const answer = async () => {
    if (toolNamed(name)?.writes && (await isSuspicious(services, key))) caller.session.suspicious = true;
    const result = await invoke(services, name, args, { ...caller, audience: "model" });
    if (result.security_notice) await markSuspicious(services, key);
    const origin = result.proposal_id && (await client.origin());
    return origin ? { ...result, review_url: `${origin}/` } : result;
  };

  const result = await answer().catch(async (cause) => {
    const error = cause instanceof UserError ? cause : withheld(cause);
    await logSending(services, { ...address, kind: "error", text: error.message });
    throw error;
  });
  await logSending(services, { ...address, kind: "result", text: JSON.stringify(result) });
  return result;
}
