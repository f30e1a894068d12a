import { type Command, Option } from "commander";
import type { Correction } from "../../shared/analysis/recurring/decide.ts";
import { SERIES_KINDS } from "../../shared/analysis/recurring/series.ts";
import { CADENCES } from "../../shared/base/dates/cadence.ts";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { print, printJson } from "../output.ts";
import { printSeries, recurring } from "../reports/recurring.ts";
import { withServices } from "../services.ts";

type Flags = Correction & { json?: boolean };

/** `coach recurring`: the report, and under it the user's decisions. */
export default function addRecurringCommands(program: Command): void {
  const parent = recurring(program);
  const command = (name: string, summary: string, example: string) =>
    parent
      .command(name)
      .description(summary)
      .argument("<id>", "a series' id, or the id of one of its transactions")
      .option("--json", "print JSON")
      .addHelpText("after", `\nExample:\n  coach recurring ${name} ${example}`);
  const cadence = () => new Option("--cadence <name>", "how often it is paid").choices(CADENCES);

  command("confirm", "Say that a series is right, or start one from a transaction", "412 --cadence yearly")
    .addOption(cadence())
    .action(withAllFlags(confirm));

  command("correct", "Say what the payments do not show yet", "rec_5d41402abc --amount 17.99")
    .addOption(cadence())
    .addOption(new Option("--kind <name>", "what it is").choices(SERIES_KINDS))
    .option("--amount <amount>", "the next payment's amount")
    .option("--next-date <YYYY-MM-DD>", "the next payment's date")
    .option("--ended", "it was cancelled or paid off")
    .action(withAllFlags(correct));

  command("dismiss", "Say that a series is none, or hide a price change (chg_…)", "rec_5d41402abc").action(
    withAllFlags(dismiss),
  );
  command("restore", "Take back all that you said of a series or a price change", "rec_5d41402abc").action(
    withAllFlags(restore),
  );
}

// The report has `--kind` and `--json` too, and as the parent it takes their values first.
function withAllFlags(action: (reference: string, flags: Flags) => Promise<void>) {
  return (reference: string, _: Flags, command: Command) => action(reference, command.optsWithGlobals());
}

async function confirm(reference: string, { json, ...correction }: Flags): Promise<void> {
  const { confirmSeries } = await import("../../shared/analysis/recurring/decide.ts");
  const { invokeAsOwner } = await import("../../shared/tools/invoke.ts");
  const { series } = await withServices(async (services) => {
    const id = await confirmSeries(services, reference, correction);
    return invokeAsOwner(services, "recurring", { id });
  });
  if (json) return printJson(series[0]);
  printSeries(series);
}

function correct(reference: string, { json, ...correction }: Flags): Promise<void> {
  if (Object.keys(correction).length > 0) return confirm(reference, { json, ...correction });
  throw new UserError("bad_arguments", "Say what to correct: --cadence, --kind, --amount, --next-date or --ended.");
}

async function dismiss(reference: string, { json }: Flags): Promise<void> {
  const { dismissFinding } = await import("../../shared/analysis/recurring/decide.ts");
  const id = await withServices((services) => dismissFinding(services, reference));
  if (json) return printJson({ id, dismissed: true });
  print(`Dismissed ${id}. To undo: coach recurring restore ${id}`);
}

async function restore(reference: string, { json }: Flags): Promise<void> {
  const { restoreFinding } = await import("../../shared/analysis/recurring/decide.ts");
  const id = await withServices((services) => restoreFinding(services, reference));
  if (json) return printJson({ id, dismissed: false });
  print(`Nothing that you said of ${id} applies any more.`);
}
