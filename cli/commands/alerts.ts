import { Argument, type Command } from "commander";

const actions = () => import("./alerts-actions.ts");

/** `coach alerts`: the list, and under it the user's decisions, the summary and the channels. */
export default function addAlertCommands(program: Command): void {
  const alerts = program.command("alerts").addHelpText("after", "\nExample:\n  coach alerts --all");
  const command = (usage: string, summary: string, example: string, options?: { isDefault: true }) =>
    alerts
      .command(usage, options)
      .description(summary)
      .option("--json", "print JSON")
      .addHelpText("after", `\nExample:\n  coach alerts ${example}`);

  command("list", "List the open alerts, gravest first", "list --all", { isDefault: true })
    .option("--all", "also those set aside and those that are over")
    .action(async (options) => (await actions()).list(options));
  command("ack <ids...>", "Set alerts aside, unless they get worse", "ack alr_5d41402abc").action(
    async (ids, options) => (await actions()).decide("ack", ids, options),
  );
  command("snooze <ids...>", "Set alerts aside for some days, even if they get worse", "snooze alr_5d41402abc --days 3")
    .option("--days <number>", "for how long (default: 7)", Number)
    .action(async (ids, options) => (await actions()).decide("snooze", ids, options));
  command("mute <ids-or-kinds...>", "Silence alerts for good, or whole kinds of them", "mute price_increase").action(
    async (ids, options) => (await actions()).decide("mute", ids, options),
  );
  command("reopen <ids-or-kinds...>", "Undo ack, snooze or mute", "reopen alr_5d41402abc")
    .alias("unmute")
    .action(async (ids, options) => (await actions()).decide("reopen", ids, options));
  command("summary", "The last seven days against the usual week, and the week ahead", "summary").action(
    async (options) => (await actions()).summary(options),
  );
  command("test", "Send a test message to each channel that has an address", "test ntfy")
    .addArgument(new Argument("[channel]", "only this one").choices(["ntfy", "webhook"]))
    .action(async (channel, options) => (await actions()).test(channel, options));
  command("sent", "Show what went to the channels, word for word", "sent").action(async (options) =>
    (await actions()).sent(options),
  );
}
