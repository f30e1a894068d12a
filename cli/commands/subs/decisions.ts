import { Argument, type Command, InvalidArgumentError } from "commander";
import { parseDate } from "../../../shared/base/dates/dates.ts";
import { DECISION_KINDS, type DecisionKind } from "../../../shared/home/database/decision-kinds.ts";
import type { Services } from "../../../shared/view/household/load.ts";
import { print, printJson } from "../../output.ts";
import { printDecision } from "../../reports/subs/parts.ts";
import { withServices } from "../../services.ts";
import { confirmByTyping, requireTerminal } from "../../terminal.ts";

interface Flags {
  effectiveDate?: string;
  beforeMonthly?: number;
  afterMonthly?: number;
  note?: string;
  json?: boolean;
}

export function addDecisionCommands(subs: Command): void {
  const command = (name: string, summary: string, example: string) =>
    subs.command(name).description(summary).addHelpText("after", `\nExample:\n  coach subs ${name} ${example}`);

  command("decide", "Record what you did about a subscription", "fibre renegotiated --after-monthly 34.99")
    .argument("<ref>", "a ref or a name from coach subs list")
    .addArgument(new Argument("<decision>").choices(DECISION_KINDS))
    .option("--effective-date <YYYY-MM-DD>", "when it takes effect (default: today)")
    .option("--before-monthly <amount>", "the monthly cost before (default: from the payments)", parsePrice)
    .option("--after-monthly <amount>", "the monthly cost after a switch, a renegotiation or a downgrade", parsePrice)
    .option("--note <text>", "anything to remember")
    .option("--json", "print JSON")
    .action(decide);
  command("confirm", "Confirm a proposed decision, at a terminal", "3")
    .argument("<id>", "from coach subs savings", parseId)
    .action(confirm);
  command("reject", "Reject a proposed decision, or take back one of yours", "3")
    .argument("<id>", "from coach subs savings", parseId)
    .action(reject);
  command("remove-offer", "Remove a recorded offer", "2")
    .argument("<id>", "from coach subs list", parseId)
    .action(removeOffer);
}

async function decide(ref: string, decision: DecisionKind, flags: Flags): Promise<void> {
  const { recordDecision } = await import("../../../shared/analysis/subscriptions/decide.ts");
  const { beforeMonthly: before, afterMonthly: after, effectiveDate, note } = flags;
  const effectiveOn = effectiveDate === undefined ? undefined : parseDate(effectiveDate, "--effective-date");
  const stated = { ref, decision, before, after, effectiveOn, note };
  const line = await withServices(async (services) => {
    const id = await recordDecision(services, { ...stated, state: "confirmed", source: "user", suspicious: false });
    return lineOf(services, id);
  });
  if (flags.json) printJson(line);
  else printDecision(line);
}

async function confirm(id: number): Promise<void> {
  requireTerminal("coach subs confirm");
  const { settleDecision } = await import("../../../shared/analysis/subscriptions/decide.ts");
  await withServices(async (services) => {
    const line = await lineOf(services, id);
    printDecision(line);
    if (line.status !== "proposed") return print("It is confirmed already.");
    await confirmByTyping("yes", "Is this what you did?");
    await settleDecision(services, id, "confirmed");
    printDecision(await lineOf(services, id));
  });
}

async function reject(id: number): Promise<void> {
  const { settleDecision } = await import("../../../shared/analysis/subscriptions/decide.ts");
  await withServices((services) => settleDecision(services, id, "rejected"));
  print(`Decision ${id} is rejected, and counts for nothing.`);
}

async function removeOffer(id: number): Promise<void> {
  const { removeAlternative } = await import("../../../shared/analysis/subscriptions/alternatives.ts");
  await withServices((services) => removeAlternative(services, id));
  print(`Removed offer ${id}.`);
}

async function lineOf(services: Services, id: number) {
  const { invokeAsOwner } = await import("../../../shared/tools/invoke.ts");
  const { unknownDecision } = await import("../../../shared/analysis/subscriptions/decide.ts");
  const { decisions, proposed } = await invokeAsOwner(services, "savings_tracker", {});
  const line = [...decisions, ...proposed].find((each) => each.id === id);
  if (!line) throw unknownDecision(id);
  return line;
}

function parsePrice(text: string): number {
  if (/^\d{1,9}(\.\d{1,3})?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Use a plain number with no sign, such as 34.99.");
}

function parseId(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Use its number, such as 3.");
}
