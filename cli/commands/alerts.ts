import { Argument, type Command } from "commander";
import { alertActions as actions, requireSent } from "../../shared/actions/alerts.ts";
import type { AlertLine } from "../../shared/analysis/alerts/list.ts";
import type { ChannelName } from "../../shared/analysis/alerts/sending/channels.ts";
import { listMessages } from "../../shared/analysis/alerts/sending/outbox.ts";
import { oneLine } from "../../shared/base/text/words.ts";
import { ALERT_KINDS } from "../../shared/home/database/alert-kinds.ts";
import { act } from "../change.ts";
import { addExamples, PARSE } from "../flags.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";
import { describeWeek } from "../weekly-summary.ts";

type Options = { all?: boolean; days?: number; json?: boolean };

const DONE = { ack: "Acknowledged", snooze: "Snoozed", mute: "Muted", reopen: "Reopened" };
const STATES = { new: "", sent: "", acked: "acknowledged", snoozed: "snoozed until", suppressed: "muted" };

/** `coach alerts`: the list, and under it the user's decisions, the summary and the channels. */
export default function addAlertCommands(program: Command): void {
  const alerts = addExamples(program.command("alerts"), "--all");
  const command = (usage: string, summary: string, example: string, options?: { isDefault: true }) =>
    addExamples(alerts.command(usage, options).description(summary).option("--json", "print JSON"), example);

  command("list", "List the open alerts, gravest first", "--all", { isDefault: true })
    .option("--all", "also those set aside and those that are over")
    .action(list);
  command("ack <ids...>", "Set alerts aside, unless they get worse", "alr_5d41402abc").action(decide("ack"));
  command("snooze <ids...>", "Set alerts aside for some days, even if they get worse", "alr_5d41402abc --days 3")
    .option("--days <number>", "for how long (default: 7)", PARSE.integer)
    .action(decide("snooze"));
  command("mute <ids-or-kinds...>", "Silence alerts for good, or whole kinds of them", "price_increase").action(
    decide("mute"),
  );
  command("reopen <ids-or-kinds...>", "Undo ack, snooze or mute", "alr_5d41402abc")
    .alias("unmute")
    .action(decide("reopen"));
  command("summary", "The last seven days against the usual week, and the week ahead", "--json").action(summary);
  command("test", "Send a test message to each channel that has an address", "ntfy")
    .addArgument(new Argument("[channel]", "only this one").choices(["ntfy", "webhook"]))
    .action(test);
  command("sent", "Show what went to the channels, word for word", "--json").action(sent);
}

async function list({ all, json }: Options): Promise<void> {
  const { open, set_aside, past, problems } = await withServices((services) => act(services, actions.read_alerts, {}));
  const shown = all ? [...open, ...set_aside, ...past] : open;
  for (const problem of problems) remark(`Note: ${problem}`);
  if (json) return printJson(shown);
  print(shown.length > 0 ? shown.map(describe).join("\n\n") : "Nothing needs attention.");
  if (!all && set_aside.length > 0) remark(`\n${set_aside.length} set aside: \`coach alerts --all\` shows them.`);
}

function describe({ id, kind, severity, state, title, detail, snoozed_until, resolved_on }: AlertLine): string {
  const aside = `${STATES[state]} ${snoozed_until ?? ""}`.trim();
  const facts = [id, kind, aside, resolved_on && `resolved on ${resolved_on}`].filter(Boolean);
  return [`${severity.padEnd(6)}  ${oneLine(`${title}`)}`, oneLine(`${detail}`), facts.join("  ")].join("\n        ");
}

// `mute` and `reopen` take kinds as well as ids, and those are two actions.
function decide(decision: keyof typeof DONE) {
  return async (given: string[], { days, json }: Options) => {
    const takesKinds = decision === "mute" || decision === "reopen";
    const kinds = takesKinds ? ALERT_KINDS.filter((kind) => given.includes(kind)) : [];
    const ids = given.filter((word) => !kinds.some((kind) => kind === word));
    const { state, snoozedUntil } = await withServices(async (services) => {
      const decided = await act(services, actions.decide_alerts, { ids, decision, days }, { days });
      for (const kind of kinds) await act(services, actions.mute_alert_kind, { kind, muted: decision === "mute" });
      return decided;
    });
    if (json) return printJson({ ids, kinds, state, snoozed_until: snoozedUntil });
    const undo = decision === "reopen" ? "" : ` To undo: coach alerts reopen ${given.join(" ")}`;
    print(`${DONE[decision]} ${given.join(", ")}${snoozedUntil ? ` until ${snoozedUntil}` : ""}.${undo}`);
  };
}

async function summary({ json }: Options): Promise<void> {
  const week = await withServices((services) => act(services, actions.read_weekly_summary, {}));
  return json ? printJson(week) : print(describeWeek(week));
}

async function test(channel: ChannelName | undefined, { json }: Options): Promise<void> {
  const messages = await withServices((services) => act(services, actions.send_test_alert, { channel, report: true }));
  if (json) printJson(messages);
  else for (const { channel, problem } of messages) if (!problem) print(`A test message went out by ${channel}.`);
  requireSent(messages);
}

async function sent({ json }: Options): Promise<void> {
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
