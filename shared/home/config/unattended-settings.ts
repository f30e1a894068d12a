import { z } from "zod";
import { rule } from "../../base/messages/issues.ts";
import { ALERT_KINDS, ALERT_SEVERITIES } from "../database/alert-kinds.ts";

const TIME = String.raw`([01]\d|2[0-3]):[0-5]\d`;

/** An address that may be left empty. `fetch` refuses one that holds a password. */
function optionalAddress(form: RegExp, advice: string) {
  const fits = (text: string) => text === "" || (form.test(text) && z.url().safeParse(text).success);
  return z.string().refine(fits, advice).optional();
}

/** The `schedule` section of the settings. */
export const scheduleSettings = z.strictObject({
  enabled: z.boolean().default(true).describe("Do the daily run while the server runs."),
  hour: z.int().min(0).max(23).default(6).describe("The hour, in the household's time zone, from which it is due."),
  fetch_rates: z.boolean().default(false).describe("Let it fetch the ECB's exchange rates when some are needed."),
  memory_check: z.boolean().default(true).describe("Let it check the memory. Findings never fail the run."),
  questions: z.boolean().default(true).describe("Let it add to the open questions."),
});

/** The `alerts` section of the settings. */
export const alertSettings = z.strictObject({
  ntfy_url: optionalAddress(
    /^https?:\/\/[^\s/@?#]+(\/[^\s/?#]+)*\/[\w-]{1,64}$/,
    rule("check.config_ntfy_url"),
  ).describe("The address of an ntfy topic to send alerts to. Empty: none."),
  webhook_url: optionalAddress(/^https?:\/\/[^\s/@?#]+([/?]\S*)?$/, rule("check.config_webhook_url")).describe(
    "An address to post alerts to as JSON. Empty: none.",
  ),
  detail: z
    .enum(["counts", "kinds"])
    .default("counts")
    .describe("counts: a message says how many alerts. kinds: also their kinds, severities and rounded amounts."),
  min_severity: z.enum(ALERT_SEVERITIES).default("low").describe("Milder alerts stay in the app."),
  quiet_hours: z
    .string()
    .regex(new RegExp(`^(${TIME}-${TIME}|off)$`), rule("check.config_quiet_hours"))
    .default("22:00-08:00")
    .describe("When messages wait, in the household's time zone; or off."),
  weekly_limit: z
    .int()
    .min(1)
    .max(200)
    .default(7)
    .describe("The most messages to one channel in any 7 days. Urgent alerts pass it, three times a day."),
  weekly_summary: z.boolean().default(true).describe("Tell the channels each Monday that the summary is ready."),
  stale_days: z
    .int()
    .min(1)
    .max(366)
    .default(14)
    .describe("Days without news of an account before an import is asked for."),
  muted_kinds: z.array(z.enum(ALERT_KINDS)).default([]).describe("The kinds of alert that are never raised."),
});

/** The `backup` section of the settings. */
export const backupSettings = z.strictObject({
  daily: z.boolean().default(true).describe("Make a backup in each daily run."),
  folder: z.string().min(1).optional().describe("Where backups go. Unset: backups/ in the home."),
  keep_days: z.int().min(1).default(7).describe("How many days keep their last daily backup."),
  keep_weeks: z.int().min(0).default(4).describe("How many weeks keep theirs."),
  keep_months: z.int().min(0).default(12).describe("How many months keep theirs."),
});
