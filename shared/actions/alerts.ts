import { inArray } from "drizzle-orm";
import { z } from "zod";
import { labelOfKind } from "../analysis/alerts/kinds.ts";
import { listAlerts } from "../analysis/alerts/list.ts";
import { CHANNELS } from "../analysis/alerts/sending/channels.ts";
import { sendTest } from "../analysis/alerts/sending/deliver.ts";
import { listMessages, type SentMessage } from "../analysis/alerts/sending/outbox.ts";
import { joined } from "../analysis/alerts/wording.ts";
import { addDays } from "../base/dates/dates.ts";
import { userError } from "../base/errors/user-error.ts";
import { faultOf, rule } from "../base/messages/issues.ts";
import { message } from "../base/messages/message.ts";
import { weeklySummary } from "../coach/agent/digests/weekly-summary.ts";
import { SECRET_FORM } from "../home/config/secret-names.ts";
import { alertSettings, scheduleSettings } from "../home/config/unattended-settings.ts";
import { ALERT_KINDS } from "../home/database/alert-kinds.ts";
import { ALERT_CHANNELS, alerts } from "../home/database/alert-tables.ts";
import { checkEgress } from "../home/ports/egress.ts";
import type { Ports } from "../home/ports/ports.ts";
import { loadSettings } from "../ledger/settings/load-settings.ts";
import { scheduleStatus } from "./daily-run/status.ts";
import { defineAction } from "./define-action.ts";

const nothing = z.strictObject({});
const channel = z.enum(ALERT_CHANNELS);

const MESSAGES_SHOWN = 10;
const RUNS_SHOWN = 14;
const STATE_AFTER = { ack: "acked", snooze: "snoozed", mute: "suppressed", reopen: "new" } as const;

export const alertActions = {
  read_alerts: defineAction({
    input: nothing,
    async run(_, { services }) {
      const { muted_kinds } = (await services.sidecar.readHome()).config.alerts;
      return {
        ...(await listAlerts(services)),
        muted_kinds: muted_kinds.map((kind) => ({ kind, label: labelOfKind(kind) })),
      };
    },
  }),
  /** Acknowledges, snoozes, mutes or reopens some alerts: all of them, or none if one is unknown. */
  decide_alerts: defineAction({
    input: z.strictObject({
      ids: z.array(z.string().max(40)).max(500).describe("From coach alerts"),
      decision: z.enum(["ack", "snooze", "mute", "reopen"]),
      days: z.int().min(1).max(366).default(7).describe("For how long"),
    }),
    async run({ ids, decision, days }, { services }) {
      const known = await services.db.select({ id: alerts.id }).from(alerts).where(inArray(alerts.id, ids));
      const id = ids.find((each) => !known.some((alert) => alert.id === each));
      if (id !== undefined) throw userError("unknown_alert.id", { id });
      const snoozedUntil = decision === "snooze" ? addDays((await loadSettings(services)).today, days) : null;
      const change = { state: STATE_AFTER[decision], snoozedUntil };
      await services.db.update(alerts).set(change).where(inArray(alerts.id, ids));
      return { ids, ...change };
    },
  }),
  /** Stops every alert of a kind from being raised, or lets them be raised again. */
  mute_alert_kind: defineAction({
    input: z.strictObject({ kind: z.enum(ALERT_KINDS), muted: z.boolean() }),
    async run({ kind, muted }, { services: { sidecar } }) {
      const others = (await sidecar.readHome()).config.alerts.muted_kinds.filter((each) => each !== kind);
      await sidecar.writeSettings({ "alerts.muted_kinds": JSON.stringify(muted ? [...others, kind] : others) });
    },
  }),
  read_weekly_summary: defineAction({ input: nothing, run: (_, { services }) => weeklySummary(services) }),

  read_alert_settings: defineAction({
    input: nothing,
    ownHome: true,
    async run(_, { services: { sidecar, db } }) {
      const { config } = await sidecar.readHome();
      const hasToken = async (name: keyof typeof CHANNELS) =>
        (await sidecar.readSecret(CHANNELS[name].secret)) !== null;
      return {
        ...config.alerts,
        has_token: { ntfy: await hasToken("ntfy"), webhook: await hasToken("webhook") },
        is_scheduled: config.schedule.enabled,
        messages: (await listMessages(db)).slice(0, MESSAGES_SHOWN),
      };
    },
  }),
  save_alert_settings: defineAction({
    input: alertSettings.omit({ ntfy_url: true, webhook_url: true, muted_kinds: true }),
    ownHome: true,
    run: (settings, { services }) => writeChanged(services, "alerts", settings),
  }),
  save_alert_channel: defineAction({
    input: z.strictObject({
      channel,
      /** Empty turns the channel off. */
      address: z.string().max(2000),
      token: z.string().regex(SECRET_FORM, rule("check.alert_token")).optional(),
    }),
    ownHome: true,
    async run({ channel, address, token }, { services: { sidecar } }) {
      const { config } = await sidecar.readHome();
      const key = `${channel}_url` as const;
      const issue = alertSettings.shape[key].safeParse(address).error?.issues[0];
      if (issue) throw userError("bad_arguments.whole", { fault: faultOf(issue) });
      if (address) checkEgress(config, address);
      // A token is for one server: it must not follow the address to another.
      const staysPut = hostOf(address) === hostOf(config.alerts[key]);
      await sidecar.writeSettings({ [`alerts.${key}`]: address });
      if (token || !staysPut) await sidecar.writeSecret(CHANNELS[channel].secret, (address && token) || null);
    },
  }),
  /** Tests one channel, or each that has an address. `report` gives a failure in the result, and not as an error. */
  send_test_alert: defineAction({
    input: z.strictObject({ channel: channel.optional(), report: z.boolean().optional() }),
    ownHome: true,
    async run({ channel, report }, { services }) {
      const messages = await sendTest(services, channel);
      if (!report) requireSent(messages);
      return messages;
    },
  }),

  read_daily_runs: defineAction({
    input: nothing,
    ownHome: true,
    run: (_, { services }) => scheduleStatus(services, RUNS_SHOWN),
  }),
  save_schedule: defineAction({
    input: scheduleSettings,
    ownHome: true,
    run: (settings, { services }) => writeChanged(services, "schedule", settings),
  }),
  run_daily_now: defineAction({
    input: nothing,
    ownHome: true,
    run: (_, { services }) => services.sidecar.runDailyNow(),
  }),
};

/** Throws if any of the test messages did not go out. */
export function requireSent(messages: SentMessage[]): void {
  const failed = messages.flatMap(({ channel, problem }) =>
    problem ? message("not_delivered.test", { channel, problem }) : [],
  );
  if (failed.length > 0) throw userError("not_delivered.tests", { failures: joined(failed, "\n") });
}

async function writeChanged({ sidecar }: Ports, section: "alerts" | "schedule", settings: Record<string, unknown>) {
  const current: Record<string, unknown> = (await sidecar.readHome()).config[section];
  const changed = Object.entries(settings).filter(([name, value]) => value !== current[name]);
  if (changed.length === 0) return;
  await sidecar.writeSettings(
    Object.fromEntries(changed.map(([name, value]) => [`${section}.${name}`, String(value)])),
  );
}

function hostOf(address: string | undefined): string | null {
  return address ? new URL(address).host : null;
}
