import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { printBlock, printMissing } from "./parts.ts";
import { defineReport } from "./report.ts";
import type { Money } from "./wording.ts";
import { moneyIn } from "./wording.ts";

type Result = ToolResult<"tax_candidates">;

const PAYMENTS_SHOWN = 3;

export default defineReport({
  command: "tax",
  tool: "tax_candidates",
  example: "--year 2026",
  print(result) {
    if (result.supported) {
      const known = result.supported.map(({ country, years }) => `${country} ${years.from}-${years.to}`);
      print(`${result.notes.join("\n")}\nThere are rules for ${known.join(", ")}.`);
      printMissing(result.missing);
      return;
    }
    const money = moneyIn(result.currency, "?");
    print(`Tax year ${result.year}, ${result.country} (${result.period?.from} to ${result.period?.to})\n`);
    printSummary(result);
    for (const candidate of result.candidates) printCandidate(candidate, money);
    const { limit } = result;
    if (limit) {
      printBlock(`Together: ${limit.rules.join(", ")} (${limit.source})`, [
        limit.terms,
        `${money(limit.used)} against ${money(limit.threshold)}; saving lost: ${money(limit.saving_lost)}.`,
      ]);
    }
    const ruledOut = result.ruled_out.map(({ title, reason }) => `${title}: ${reason}`);
    const unused = result.nothing_found.map(({ title, tag }) => `${title}: ${tag}`);
    printBlock("Ruled out", ruledOut);
    printBlock("Nothing found (`coach tag ID TAG` makes a payment count; tax-none leaves one out)", unused);
    printMissing(result.missing);
    printBlock("Notes", result.notes);
  },
});

function printSummary({ candidates, currency, estimated_total }: Result): void {
  const money = moneyIn(currency, "?");
  if (candidates.length === 0) {
    print("No payment was found that may lower the tax.");
    return;
  }
  printTable(candidates, [
    ["Rule", ({ title }) => title],
    ["Kind", ({ kind }) => kind.replace("_", "-")],
    ["Paid", ({ paid, payments }) => (payments > 0 ? money(paid) : "-"), "right"],
    ["Counts", ({ eligible, missing }) => (eligible === null && missing.length === 0 ? "-" : money(eligible)), "right"],
    ["Ceiling", ({ ceiling }) => (ceiling === null ? "-" : money(ceiling)), "right"],
    ["Estimated saving", ({ estimated_saving }) => money(estimated_saving), "right"],
  ]);
  print(`\nEstimated in all: ${money(estimated_total)}`);
}

function printCandidate(candidate: Result["candidates"][number], money: Money): void {
  const { title, source, terms, evidence, documents, missing, notes } = candidate;
  const more = evidence.length - PAYMENTS_SHOWN;
  printBlock(`${title} (${source})`, [
    terms,
    ...evidence
      .slice(0, PAYMENTS_SHOWN)
      .map(({ ref, date, amount, payee }) => `#${ref}  ${date}  ${money(amount)}  ${payee}`),
    more > 0 && `and ${more} more, which --json lists`,
    ...documents.map((document) => `Keep: ${document}`),
    missing.length > 0 && `Missing: ${missing.join(", ")}`,
    ...notes,
  ]);
}
