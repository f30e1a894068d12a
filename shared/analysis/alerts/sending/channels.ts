import { causesOf, messageOf, UserError, userError } from "../../../base/errors/user-error.ts";
import type { Config } from "../../../home/config/config.ts";
import { addressOfKey, type KeyName } from "../../../home/config/key-addresses.ts";
import { ALERT_CHANNELS } from "../../../home/database/alert-tables.ts";
import { egress } from "../../../home/ports/egress.ts";
import type { Ports } from "../../../home/ports/ports.ts";
import { type Post, TITLE } from "./message.ts";

export type ChannelName = (typeof ALERT_CHANNELS)[number];

interface Channel {
  secret: KeyName;
  /** The address to post to, and what to post as JSON. */
  request(address: string, message: Post, id: string): [url: string, body: object];
}

const TIMEOUT_MS = 20_000;
const ADVICE: Record<number, string> = { 401: "token", 403: "token", 429: "wait" };
const NTFY_PRIORITIES = { low: 2, medium: 3, high: 4 };

export const CHANNELS: Record<ChannelName, Channel> = {
  ntfy: {
    secret: "ntfy_token",
    // JSON goes to the server's root with the topic inside. Posted to the topic, it would be shown as the text.
    request(address, { text, severity }) {
      const cut = address.lastIndexOf("/") + 1;
      const body = { topic: address.slice(cut), title: TITLE, message: text, priority: NTFY_PRIORITIES[severity] };
      return [address.slice(0, cut), body];
    },
  },
  webhook: {
    secret: "webhook_token",
    request: (address, { purpose, ...message }, id) => [address, { id, event: purpose, title: TITLE, ...message }],
  },
};

/** The channels that have an address. */
export function channelsOn(config: Config): ChannelName[] {
  return ALERT_CHANNELS.filter((channel) => config.alerts[`${channel}_url`]);
}

/** Makes a message ready for a channel, and gives the function that posts it. That throws unless the channel takes it. */
export function prepare(ports: Ports, config: Config, channel: ChannelName, message: Post, id: string) {
  const { secret, request } = CHANNELS[channel];
  const [url, body] = request(config.alerts[`${channel}_url`] ?? "", message, id);
  // The rest of the address works as a password, so a fault names only its host.
  const { host } = new URL(url);

  return async () => {
    const token = await ports.sidecar.readKey(secret, addressOfKey(config, secret));
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const init = { method: "POST", headers, body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) };
    const response = await egress(ports.fetch, config)(url, init).catch((error) => {
      if (error instanceof UserError) throw error;
      const cause = causesOf(error).findLast(({ message }) => message) ?? error;
      throw userError("not_delivered.unreachable", { host, fault: messageOf(cause) });
    });
    await response.body?.cancel().catch(() => {});
    const { ok, status } = response;
    if (!ok)
      throw userError("not_delivered.refused", { host, status, advice: ADVICE[status] ?? (status < 500 && "address") });
  };
}
