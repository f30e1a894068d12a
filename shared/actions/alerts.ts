import { z } from "zod";
import { DECISIONS, decideAlerts, SNOOZE_DAYS, setKindMuted } from "../analysis/alerts/decide.ts";
import { KIND_LABELS } from "../analysis/alerts/kinds.ts";
import { listAlerts } from "../analysis/alerts/list.ts";
import { CHANNELS } from "../analysis/alerts/sending/channels.ts";
import { sendTest } from "../analysis/alerts/sending/deliver.ts";
import { listMessages } from "../analysis/alerts/sending/outbox.ts";
import { UserError } from "../base/errors/user-error.ts";
import { weeklySummary } from "../coach/agent/digests/weekly-summary.ts";
import { SECRET_FORM } from "../home/config/secret-names.ts";
import { alertSettings, scheduleSettings } from "../home/config/unattended-settings.ts";
import { ALERT_KINDS } from "../home/database/alert-kinds.ts";
import { ALERT_CHANNELS } from "../home/database/alert-tables.ts";
import { checkEgress } from "../home/ports/egress.ts";
import type { Ports } from "../home/ports/ports.ts";
import { scheduleStatus } from "./daily-run/status.ts";
import { defineAction } from "./define-action.ts";

const nothing = z.strictObject({});
const channel = z.enum(ALERT_CHANNELS);

const MESSAGES_SHOWN = 10;
const RUNS_SHOWN = 14;

export const alertActions = {
  read_alerts: defineAction({
    input: nothing,
    run: async (_, { services }) => ({
      ...(await listAlerts(services)),
      muted_kinds: (await services.sidecar.readHome()).config.alerts.muted_kinds.map((kind) => ({
        kind,
        label: KIND_LABELS[kind],
      })),
    }),
  }),
  decide_alerts: defineAction({
    input: z.strictObject({
      ids: z.array(z.string().max(40)).min(1).max(500),
      decision: z.enum(DECISIONS),
      days: z.int().min(1).max(SNOOZE_DAYS.most).optional(),
    }),
    run: ({ ids, decision, days }, { services }) => decideAlerts(services, ids, decision, days),
  }),
  mute_alert_kind: defineAction({
    input: z.strictObject({ kind: z.enum(ALERT_KINDS), muted: z.boolean() }),
    run: ({ kind, muted }, { services }) => setKindMuted(services, kind, muted),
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
      token: z.string().regex(SECRET_FORM, "Use one word of plain characters").optional(),
    }),
    ownHome: true,
    async run({ channel, address, token }, { services: { sidecar } }) {
      const { config } = await sidecar.readHome();
      const key = `${channel}_url` as const;
      const { error } = alertSettings.shape[key].safeParse(address);
      if (error) throw new UserError("bad_arguments", `${error.issues[0]?.message}.`);
      if (address) checkEgress(config, address);
      // A token is for one server: it must not follow the address to another.
      const staysPut = hostOf(address) === hostOf(config.alerts[key]);
      await sidecar.writeSetting(`alerts.${key}`, address);
      if (token || !staysPut) await sidecar.writeSecret(CHANNELS[channel].secret, (address && token) || null);
    },
  }),
  send_test_alert: defineAction({
    input: z.strictObject({ channel }),
    ownHome: true,
    async run({ channel }, { services }) {
      const [message] = await sendTest(services, channel);
      if (message?.problem) throw new UserError("not_delivered", message.problem);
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

async function writeChanged({ sidecar }: Ports, section: "alerts" | "schedule", settings: Record<string, unknown>) {
  const current: Record<string, unknown> = (await sidecar.readHome()).config[section];
  for (const [name, value] of Object.entries(settings))
    if (value !== current[name]) await sidecar.writeSetting(`${section}.${name}`, String(value));
}

function hostOf(address: string | undefined): string | null {
  return address ? new URL(address).host : null;
}
