import { spanInWords } from "../../shared/analysis/subscriptions/cancellation/span.ts";
import { shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

type Line = ToolResult<"cancellability">["contracts"][number];
type Details = NonNullable<Line["details"]>;

const IN_BRIEF: Record<Line["verdict"], string> = {
  now: "yes",
  now_with_fee: "yes, at a cost",
  unless_committed: "unless committed",
  later: "at its term",
  not_yet: "not yet",
  later_or_sooner: "not known",
  renewed: "too late, it renews",
  lapses: "ends by itself",
  employer_plan: "no",
  unknown: "not known",
  unknown_country: "no country set",
  unknown_kind: "no kind set",
  unsupported_country: "no rule",
  unsupported_kind: "no rule",
  unsupported_year: "no rule",
};

const NOTICE_SOURCES = { contract: "by contract", law: "by law", legal_maximum: "the longest that the law allows" };

export const cancellability = defineReport({
  command: "cancellable",
  tool: "cancellability",
  summary: "Show whether a contract can be cancelled, when, how and at what cost",
  example: "--kind insurance_car --start-date 2025-03-01",
  print({ contracts, guidance }) {
    const [first] = contracts;
    if (first?.details) printTerms(first, first.details);
    else if (first) printOverview(contracts);
    print(`${first ? "\n" : ""}${guidance}`);
  },
});

function printOverview(lines: Line[]): void {
  printTable(lines, [
    ["Id", ({ contract, series }) => contract ?? series ?? ""],
    ["Who", ({ merchant }) => shorten(merchant ?? "", 24)],
    ["Cancel now?", ({ verdict, confirmed }) => `${IN_BRIEF[verdict]}${confirmed === false ? " (unconfirmed)" : ""}`],
    ["Earliest end", ({ earliest_end }) => earliest_end ?? "-"],
    ["Notice by", ({ notice_deadline }) => notice_deadline ?? "-"],
    ["Fee", feeCell, "right"],
    ["Missing", ({ missing }) => missing.join(", ")],
  ]);
  const isAboutAll = ({ verdict }: Line) => /_(country|year)$/.test(verdict);
  const general = lines.find(isAboutAll)?.answer;
  print(`\n${general ?? "For the rule and what was inferred: coach subs cancellable --contract ID, or --series ID"}`);
}

function feeCell({ exit_fee, currency }: Line): string {
  return currency ? moneyIn(currency)(exit_fee) : "-";
}

function printTerms(line: Line, details: Details): void {
  const { notice, inferred } = line;
  const marked = (fact: "kind" | "start_date" | "renewal", value: string | null) =>
    value && `${value}${inferred.includes(fact) ? " (inferred)" : ""}`;
  const rows = [
    ["Earliest end", line.earliest_end],
    ["Notice", notice && `${spanInWords(notice)}, ${NOTICE_SOURCES[notice.source]}`],
    ["Notice from", line.notice_from],
    ["Notice by", line.notice_deadline],
    ["Exit fee", details.rule && feeText(line, details)],
    ["Free from", line.free_from],
    ["Withdraw by", details.withdraw_by],
    ["How", details.method],
    ["Your note", details.recorded_method],
    ["Kind", marked("kind", line.kind)],
    ["Started", marked("start_date", details.start_date)],
    ["Renews", marked("renewal", details.renewal)],
    ["Committed to", details.commitment_end],
    ["Next charge", details.next_charge],
  ];
  const name = line.merchant ?? line.contract;
  print(`${name ? `${name}: ` : ""}${line.answer}\n`);
  for (const [label, value] of rows) if (value) print(`  ${label?.padEnd(14)}${value}`);
  printList("Rule", details.rule ? [ruleText(details.rule)] : []);
  printList("Other rules", details.other_rules.map(ruleText));
  printList(
    "Missing",
    details.to_find_out.map(({ fact, meaning }) => `${meaning} (--${fact.replaceAll("_", "-")})`),
  );
  printList("Notes", details.notes);
}

function feeText({ exit_fee, currency }: Line, { exit_fee_at_most, remaining_payments }: Details): string {
  if (exit_fee === 0) return "none";
  if (!currency || exit_fee_at_most === null) return "not known";
  const money = moneyIn(currency);
  const share = remaining_payments === null ? "" : `, of ${money(remaining_payments)} left to pay`;
  return `${money(exit_fee_at_most)} at most${share}`;
}

function ruleText({ summary, law, confirmed }: NonNullable<Details["rule"]>): string {
  return `${summary}${law ? ` (${law})` : ""}${confirmed ? "" : " Unconfirmed."}`;
}

function printList(heading: string, items: string[]): void {
  if (items.length > 0) print(`\n${heading}:\n${items.map((item) => `  - ${item}`).join("\n")}`);
}
