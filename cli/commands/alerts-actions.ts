import { type DECISIONS, decideAlerts, setKindMuted } from "../../shared/analysis/alerts/decide.ts";
import { type AlertLine, listAlerts } from "../../shared/analysis/alerts/list.ts";
import type { ChannelName } from "../../shared/analysis/alerts/sending/channels.ts";
import { sendTest } from "../../shared/analysis/alerts/sending/deliver.ts";
import { listMessages } from "../../shared/analysis/alerts/sending/outbox.ts";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { oneLine } from "../../shared/base/text/words.ts";
import { ALERT_KINDS } from "../../shared/home/database/alert-kinds.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";

interface Options {
  all?: boolean;
  days?: number;
  json?: boolean;
}

const DONE = { ack: "Acknowledged", snooze: "Snoozed", mute: "Muted", reopen: "Reopened" };

export async function list({ all, json }: Options): Promise<void> {
  const { open, set_aside, past, problems } = await withServices(listAlerts);
  const shown = all ? [...open, ...set_aside, ...past] : open;
  for (const problem of problems) remark(`Note: ${problem}`);
  if (json) return printJson(shown);
  print(shown.length > 0 ? shown.map(describe).join("\n\n") : "Nothing needs attention.");
  if (!all && set_aside.length > 0) remark(`\n${set_aside.length} set aside: \`coach alerts --all\` shows them.`);
}

export async function decide(decision: (typeof DECISIONS)[number], given: string[], { days, json }: Options) {
  const takesKinds = decision === "mute" || decision === "reopen";
  const kinds = takesKinds ? ALERT_KINDS.filter((kind) => given.includes(kind)) : [];
  const ids = given.filter((word) => !kinds.some((kind) => kind === word));
  const { state, snoozedUntil } = await withServices(async (services) => {
    const decided = await decideAlerts(services, ids, decision, days);
    for (const kind of kinds) await setKindMuted(services, kind, decision === "mute");
    return decided;
  });
  if (json) return printJson({ ids, kinds, state, snoozed_until: snoozedUntil });
  const undo = decision === "reopen" ? "" : ` To undo: coach alerts reopen ${given.join(" ")}`;
  print(`${DONE[decision]} ${given.join(", ")}${snoozedUntil ? ` until ${snoozedUntil}` : ""}.${undo}`);
}

export async function summary({ json }: Options): Promise<void> {
  const { weeklySummary } = await import("../../shared/coach/agent/digests/weekly-summary.ts");
  const week = await withServices(weeklySummary);
  if (json) return printJson(week);
  print((await import("../weekly-summary.ts")).describeWeek(week));
}

export async function test(channel: ChannelName | undefined, { json }: Options): Promise<void> {
  const messages = await withServices((services) => sendTest(services, channel));
  if (json) printJson(messages);
  else for (const { channel, problem } of messages) if (!problem) print(`A test message went out by ${channel}.`);
  const failures = messages.flatMap(({ channel, problem }) =>
    problem ? `Nothing went out by ${channel}: ${problem}` : [],
  );
  if (failures.length > 0) throw new UserError("not_delivered", failures.join("\n"));
}

export async function sent({ json }: Options): Promise<void> {
  const messages = await withServices(({ db }) => listMessages(db));
  if (json) return printJson(messages);
  if (messages.length === 0) return print("No message has been sent.");
  printTable(messages, [
    ["Date", ({ date }) => date],
    ["Channel", ({ channel }) => channel],
    ["State", ({ state }) => (state === "sending" ? "unconfirmed" : state)],
    ["Text", ({ text, problem }) => (problem ? `${text} (${problem})` : text)],
  ]);
}

function describe({ id, kind, severity, state, title, detail, snoozed_until, resolved_on }: AlertLine): string {
  const aside = {
    new: "",
    sent: "",
    acked: "acknowledged",
    snoozed: `snoozed until ${snoozed_until}`,
    suppressed: "muted",
  };
  const facts = [id, kind, aside[state], resolved_on && `resolved on ${resolved_on}`].filter(Boolean);
  return [`${severity.padEnd(6)}  ${oneLine(title)}`, oneLine(detail), facts.join("  ")].join("\n        ");
}
