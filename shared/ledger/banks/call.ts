import { and, eq, lte, min, sql } from "drizzle-orm";
import { causesOf, UserError, userError } from "../../base/errors/user-error.ts";
import { type Message, message } from "../../base/messages/message.ts";
import { oneLine, shorten } from "../../base/text/words.ts";
import { addressOfKey, isKeyName } from "../../home/config/key-addresses.ts";
import type { LinkSecret } from "../../home/config/secret-names.ts";
import { bankRequests } from "../../home/database/bank-tables.ts";
import { egress } from "../../home/ports/egress.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { refuseInCopy } from "../../home/ports/restored-copy.ts";
import { loadSettings } from "../settings/load-settings.ts";
import type { Call, Service, Slot } from "./connector.ts";
import { connectorNamed } from "./connectors/index.ts";
import type { Link } from "./links.ts";

const LONGEST_MESSAGE = 600;
const SHORTEST_SECRET = 6;

/** Takes out of messages every secret that a call has touched: services echo them in their errors. */
export interface Discreet {
  tidy(said: Message): Message;
  /** Anything thrown, as an error that is safe to show and to store. */
  explain(error: unknown): UserError;
}

/** Builds the `Service` that a connector is given for work without a link, such as listing banks. */
export async function openService(ports: Ports): Promise<Service & Discreet> {
  const [{ config }, { today, timeZone, country }] = await Promise.all([ports.sidecar.readHome(), loadSettings(ports)]);
  const secrets = new Set<string>();
  const conceal = (secret: string) => void (secret.length >= SHORTEST_SECRET && secrets.add(secret));
  const tidy = (said: Message) => {
    const hidden = [...secrets].reduce((rest, secret) => rest.replaceAll(secret, "[secret]"), String(said));
    const text = shorten(oneLine(hidden), LONGEST_MESSAGE);
    return text === String(said) ? said : message("verbatim", { text });
  };
  return {
    config,
    today,
    timeZone,
    country,
    now: ports.now,
    fetch: egress(ports.fetch, config),
    conceal,
    tidy,
    explain(error) {
      const causes = causesOf(error);
      const known = causes.find((cause) => cause instanceof UserError);
      const fault = known ?? userError("bank_failed.other", { text: causes.at(-1)?.message ?? String(error) });
      return fault.reworded(tidy(fault.said));
    },
    async key(name) {
      const { readKey, readSecret } = ports.sidecar;
      const value = await (isKeyName(name) ? readKey(name, addressOfKey(config, name)) : readSecret(name));
      if (!value) throw userError("missing_key.bank", { name });
      conceal(value);
      return value;
    },
  };
}

/** Builds the `Call` that a connector is given for work on one link. */
export async function openCall(ports: Ports, link: Link, attended: boolean): Promise<Call & Discreet> {
  refuseInCopy(await ports.sidecar.readHome());
  const service = await openService(ports);
  const slot = (name: LinkSecret): Slot => ({
    async read() {
      const value = await ports.sidecar.readSecret(name);
      service.conceal(value ?? "");
      return value;
    },
    write(value) {
      service.conceal(value ?? "");
      return ports.sidecar.writeSecret(name, value);
    },
  });
  return {
    ...service,
    link,
    attended,
    credential: slot(`bank_link_${link.id}`),
    visitToken: slot(`bank_visit_${link.id}`),
    spend: (spare) => spend(ports, link, spare),
  };
}

/** Counts a call against the service's limit, for all processes. It comes before the call, so a failed one counts. */
async function spend({ db, now }: Ports, { id: linkId, provider }: Link, spare = 0): Promise<void> {
  const { title, limit } = connectorNamed(provider);
  const at = now();
  const spanMs = limit.seconds * 1000;
  const own = eq(bankRequests.linkId, linkId);
  const [, counted, [oldest]] = await db.batch([
    db.delete(bankRequests).where(and(own, lte(bankRequests.at, new Date(at.getTime() - spanMs).toISOString()))),
    db
      .insert(bankRequests)
      .select(sql`select ${linkId}, ${at.toISOString()} where ${db.$count(bankRequests, own)} < ${limit.most - spare}`)
      .returning(),
    db
      .select({ at: min(bankRequests.at) })
      .from(bankRequests)
      .where(own),
  ]);
  if (counted.length > 0) return;
  const waitMs = new Date(oldest?.at ?? at).getTime() + spanMs - at.getTime();
  throw userError("bank_limit.used_up", {
    service: title,
    most: limit.most,
    span: spoken(spanMs),
    wait: spoken(waitMs),
  });
}

function spoken(ms: number): Message {
  const minutes = Math.ceil(ms / 60_000);
  return message("bank.span", { isHours: minutes > 90, count: minutes > 90 ? Math.ceil(minutes / 60) : minutes });
}
