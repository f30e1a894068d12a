import type { Command } from "commander";
import { holdsText } from "../../shared/analysis/scope/text-search.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { message } from "../../shared/base/messages/message.ts";
import { formatMajor } from "../../shared/base/money/amount.ts";
import { oneLine } from "../../shared/base/text/words.ts";
import { invokeAsOwner } from "../../shared/tools/invoke.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { requireTransaction } from "../../shared/view/decisions/lookup.ts";
import type { HouseholdView } from "../../shared/view/household/view.ts";
import { print, printJson, printTable, printWarnings, remark } from "../output.ts";
import { printSection } from "../reports/parts.ts";
import { spaced } from "../reports/wording.ts";
import { withServices } from "../services.ts";

type Explanation = ToolResult<"explain_transaction">;

export default function addExplainCommand(program: Command): void {
  program
    .command("explain")
    .argument("<id-or-text...>", "an id, or text to look for: the newest match is explained")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach explain 412\n  coach explain netflix")
    .action(explain);
}

async function explain(words: string[], { json }: { json?: boolean }): Promise<void> {
  const explanation = await withServices(async (services) => {
    const id = idMeantBy(await services.view(), words.join(" "));
    return invokeAsOwner(services, "explain_transaction", { tx_ref: id });
  });
  if (json) return printJson(explanation);
  printFacts(explanation);
  print("");
  printSteps(explanation);
  printAnnotations(explanation);
  const unlink = explanation.transfer_with === null ? "" : `, or coach transfer unlink ${explanation.ref}`;
  print(`\nTo change it: coach categorize ${explanation.ref} CATEGORY${unlink}`);
  const applied = explanation.annotations.find(({ outcome }) => outcome === "applies");
  if (applied) print(`Its annotation is in memory/categorization.yaml, line ${applied.line}.`);
  printWarnings(explanation.warnings);
}

function idMeantBy(view: HouseholdView, text: string): number {
  if (/^\d*$/.test(text)) return requireTransaction(view, text).id;
  const matches = view.transactions.filter(holdsText(text));
  const newest = matches.at(-1);
  if (!newest) throw userError("unknown_transaction.text", { text });
  if (matches.length > 1) {
    remark(`${matches.length} transactions match; this is the newest. \`coach transactions --search\` lists them.`);
  }
  return newest.id;
}

function printFacts(explanation: Explanation): void {
  const { ref, date, amount, currency, account, pending, operation, counted_as } = explanation;
  const lines = counted_as.map(
    (line) => `${formatMajor(line.amount, line.currency)} ${spaced(line.flow)}, ${line.category}`,
  );
  const facts = {
    "Bank's text": explanation.description,
    Merchant: explanation.merchant,
    Operation: operation && spaced(operation),
    "Other account": explanation.other_account,
    "Counts as": lines.join("; "),
    Tags: explanation.tags.join(", "),
    Event: explanation.event,
    Note: explanation.note,
  };
  print(`Transaction ${ref}: ${formatMajor(amount, currency)} on ${date}, ${account}${pending ? ", pending" : ""}`);
  for (const [label, value] of Object.entries(facts)) if (value) print(`  ${label.padEnd(14)} ${oneLine(value)}`);
}

function printSteps({ steps, decided_by }: Explanation): void {
  printTable(steps, [
    ["Step", ({ step }) => message(`classifier.${step}`)],
    ["Outcome", ({ outcome }) => spaced(outcome)],
    ["Category", ({ category }) => category ?? ""],
    ["Why", whyOf],
  ]);
  if (decided_by === null) print("No step was sure enough, so it is uncategorised.");
}

function printAnnotations({ annotations }: Explanation): void {
  printSection(annotations, [
    ["Annotation", ({ id }) => id],
    ["Line", ({ line }) => String(line), "right"],
    ["Outcome", ({ outcome }) => (outcome === "shadowed" ? "an earlier one wins" : spaced(outcome))],
    ["Meets", ({ met }) => met.join(", ")],
    ["Fails", ({ unmet }) => unmet.join(", ")],
  ]);
}

function whyOf({ reason = "", evidence, related, confidence = 1 }: Explanation["steps"][number]): string {
  const grounds = [
    evidence && `"${evidence}"`,
    related && `transaction ${related}`,
    confidence < 1 && `confidence ${confidence}`,
  ].filter(Boolean);
  return grounds.length > 0 ? `${reason} (${grounds.join(", ")})` : reason;
}
