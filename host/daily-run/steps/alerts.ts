import { isOpen } from "../../../shared/analysis/alerts/lifecycle.ts";
import { refreshAlerts } from "../../../shared/analysis/alerts/refresh.ts";
import { type Delivery, deliver, URGENT_A_DAY } from "../../../shared/analysis/alerts/sending/deliver.ts";
import { plural } from "../../../shared/base/text/words.ts";
import type { HostStep } from "../host-step.ts";

/** Brings the alerts up to date and sends the new ones. Hourly, so that what quiet hours held back goes soon after. */
export const alertStep: HostStep = {
  name: "alerts",
  title: "Alerts",
  hourly: true,
  async run(services) {
    const { alerts, problems } = await refreshAlerts(services);
    const deliveries = await deliver(services, alerts);
    const open = alerts.filter(isOpen).length;
    const hasFailed = problems.length > 0 || deliveries.some(({ outcome }) => outcome === "failed");
    const lead = open === 0 ? "No alert is open." : `${plural(open, "alert")} open.`;
    return { status: hasFailed ? "failed" : "ok", summary: [lead, ...problems, ...deliveries.map(describe)].join(" ") };
  },
};

function describe({ channel, message, outcome, problem }: Delivery): string {
  const what = message.count ? `A message of ${plural(message.count, "alert")}` : "The weekly summary's message";
  return {
    sent: `${what} went out by ${channel}.`,
    failed: `${what} did not go out by ${channel}: ${problem} It is tried again every hour.`,
    quiet_hours: `${what} for ${channel} waits for the quiet hours to end.`,
    weekly_limit: `${what} for ${channel} waits, as the week's limit is reached.`,
    urgent_limit: `${what} for ${channel} waits until tomorrow, as ${URGENT_A_DAY} urgent ones went today.`,
  }[outcome];
}
