import type { Verdict } from "../../base/errors/health.ts";
import { message } from "../../base/messages/message.ts";
import { checkEgress } from "../../home/ports/egress.ts";
import type { Services } from "../../view/household/load.ts";
import { listAlerts } from "./list.ts";
import { channelsOn } from "./sending/channels.ts";
import { listMessages } from "./sending/outbox.ts";
import { joined } from "./wording.ts";

/** What `coach doctor` says of the alerts and their channels. It sends nothing. */
export async function checkAlerts(services: Services): Promise<Verdict> {
  const [{ config }, messages] = await Promise.all([services.sidecar.readHome(), listMessages(services.db)]);
  const channels = channelsOn(config);
  for (const channel of channels) {
    checkEgress(config, config.alerts[`${channel}_url`] ?? "");
    const last = messages.find((each) => each.channel === channel);
    if (last?.state === "failed")
      return ["problem", message("alerts.last_failed", { channel, problem: last.problem ?? "" })];
  }
  const { open, problems } = await listAlerts(services);
  if (problems.length > 0) return ["problem", joined(problems)];
  const standing = message("alerts.standing", { open: open.length, isSent: channels.length > 0, channels });
  return [open.length > 0 ? "note" : "ok", standing];
}
