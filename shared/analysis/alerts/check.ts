import type { Verdict } from "../../base/errors/health.ts";
import { plural } from "../../base/text/words.ts";
import { checkEgress } from "../../home/ports/egress.ts";
import type { Services } from "../../view/household/load.ts";
import { listAlerts } from "./list.ts";
import { channelsOn } from "./sending/channels.ts";
import { listMessages } from "./sending/outbox.ts";

/** What `coach doctor` says of the alerts and their channels. It sends nothing. */
export async function checkAlerts(services: Services): Promise<Verdict> {
  const [{ config }, messages] = await Promise.all([services.sidecar.readHome(), listMessages(services.db)]);
  const channels = channelsOn(config);
  for (const channel of channels) {
    checkEgress(config, config.alerts[`${channel}_url`] ?? "");
    const last = messages.find((message) => message.channel === channel);
    if (last?.state === "failed")
      return ["problem", `The last message by ${channel} failed: ${last.problem} \`coach alerts test\` tries it.`];
  }
  const { open, problems } = await listAlerts(services);
  if (problems.length > 0) return ["problem", problems.join(" ")];
  const where = channels.length > 0 ? `They go out by ${channels.join(" and ")}.` : "They show in the app only.";
  return open.length > 0
    ? ["note", `${plural(open.length, "alert")} open: \`coach alerts\` lists them. ${where}`]
    : ["ok", `None is open. ${where}`];
}
