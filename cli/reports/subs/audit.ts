import { formatMajor } from "../../../shared/base/money/amount.ts";
import type { ToolResult } from "../../../shared/tools/registry.ts";
import { print, printTable } from "../../output.ts";
import { printSection } from "../parts.ts";
import { defineReport } from "../report.ts";
import { spaced } from "../wording.ts";
import { nameCell, printNextSteps, printTotals } from "./parts.ts";

type Audit = ToolResult<"subscription_audit">;
type Candidate = Audit["candidates"][number];

export const audit = defineReport({
  command: "audit",
  tool: "subscription_audit",
  summary: "Rank the subscriptions that are worth a review",
  example: "--limit 5",
  print(result) {
    if (result.groups.length > 0) printGroups(result.groups);
    printTotals(result.totals);
    if (result.candidates.length > 0) printCandidates(result);
    else print("Nothing to review.");
    printNextSteps(result.next_steps);
  },
});

function printGroups(groups: Audit["groups"]): void {
  printTable(groups, [
    ["Group", ({ group }) => spaced(group)],
    ["Count", ({ count }) => String(count), "right"],
    ["A month", ({ monthly, currency }) => formatMajor(monthly, currency), "right"],
    ["A year", ({ yearly, currency }) => formatMajor(yearly, currency), "right"],
  ]);
}

function printCandidates({ candidates, candidate_count, caveat }: Audit): void {
  printSection(candidates, [
    ["Ref", ({ ref }) => ref],
    ["Who", nameCell],
    ["A year", ({ yearly_cost, currency }) => formatMajor(yearly_cost, currency), "right"],
    ["Could save", rangeOf, "right"],
    ["Why", reasonsFor],
  ]);
  if (candidate_count > candidates.length)
    print(`\n${candidate_count - candidates.length} more: add --limit ${candidate_count}`);
  print(`\n${caveat}`);
}

function rangeOf({ yearly_saving: { low, high }, currency }: Candidate): string {
  return [...new Set([low, high])].map((major) => formatMajor(major, currency)).join(" to ");
}

function reasonsFor(candidate: Candidate): string {
  const { signals, best_alternative: best, currency } = candidate;
  const names = (others: { name: string }[]) => others.map(nameCell).join(" and ");
  const words: Record<string, string> = {
    still_charged: "ended, and still charged",
    overlap: `overlaps ${names(candidate.overlaps_with)}`,
    duplicate_amount: `may duplicate ${names(candidate.duplicate_of)}`,
    price_increase: `up ${formatMajor(candidate.yearly_price_increase ?? 0, currency)} a year`,
  };
  const saving = best?.net_saving ?? 0;
  return [
    ...signals.map((signal) => words[signal] ?? spaced(signal)),
    ...(saving > 0 ? [`offer ${best?.id} saves ${formatMajor(saving, currency)}`] : []),
    ...(candidate.wants_to_keep ? ["marked to keep"] : []),
  ].join("; ");
}
