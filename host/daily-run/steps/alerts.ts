import { isOpen } from "../../../shared/analysis/alerts/lifecycle.ts";
import { refreshAlerts } from "../../../shared/analysis/alerts/refresh.ts";
import { type Delivery, deliver, URGENT_A_DAY } from "../../../shared/analysis/alerts/sending/deliver.ts";
import { joined } from "../../../shared/analysis/alerts/wording.ts";
import { message } from "../../../shared/base/messages/message.ts";
import type { HostStep } from "../host-step.ts";

/** Brings the alerts up to date and sends the new ones. Hourly, so that what quiet hours held back goes soon after. */
export const alertStep: HostStep = {
  name: "alerts",
  title: message("step.alerts"),
  hourly: true,
  async run(services) {
    const { alerts, problems } = await refreshAlerts(services);
    const deliveries = await deliver(services, alerts);
    const open = alerts.filter(isOpen).length;
    const hasFailed = problems.length > 0 || deliveries.some(({ outcome }) => outcome === "failed");
    const summary = joined([message("step.alerts.open", { open }), ...problems, ...deliveries.map(describe)]);
    return { status: hasFailed ? "failed" : "ok", summary };
  },
};

function describe({ channel, message: { count = 0 }, outcome, problem }: Delivery) {
  return message("step.alerts.delivery", { count, outcome, channel, problem: problem ?? "", most: URGENT_A_DAY });
}
