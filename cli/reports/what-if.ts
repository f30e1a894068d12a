import { plural } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { printSection } from "./parts.ts";
import { defineReport } from "./report.ts";
import { addChangeFlags } from "./what-if-flags.ts";
import type { Money } from "./wording.ts";
import { moneyIn } from "./wording.ts";

type Result = ToolResult<"what_if">;
type Run = NonNullable<Result["baseline"]>;

export default defineReport({
  command: "what-if",
  tool: "what_if",
  example: "--spend food.restaurants=-30% --buy 1200@2027-03-01 --days 180",
  addFlags: addChangeFlags,
  print({ currency, accounts, baseline, scenario, changes, yearly_impact }) {
    if (!baseline || !scenario) return print("There is not enough data for a forecast.");
    const money = moneyIn(currency);
    printTable(figuresOf(baseline, scenario, money), [
      ["", ([label]) => label],
      ["As it is", ([, figure]) => figure(baseline), "right"],
      ["What if", ([, figure]) => figure(scenario), "right"],
    ]);
    print(`\nBalances add up ${accounts.join(", ")}.`);
    if (changes.length === 0) return;
    printSection(changes, [
      ["Change", ({ type }) => type.replaceAll("_", " ")],
      [
        "",
        ({ label, category, loan }) =>
          category ? `${category.id}, now ${money(category.usual)}` : (label ?? loan?.id ?? ""),
      ],
      ["A month", ({ monthly_effect }) => money(monthly_effect || null), "right"],
      ["Once", ({ one_off }) => money(one_off), "right"],
      ["A year", (change) => money(change.yearly_impact), "right"],
    ]);
    print(`\nOver a year, ${plural(changes.length, "change")}: ${money(yearly_impact)}.`);
    for (const { loan } of changes) if (loan) printLoan(loan, money);
  },
});

function figuresOf(baseline: Run, scenario: Run, money: Money) {
  const { end, day_90 } = baseline;
  const figures: [label: string, figure: (run: Run) => string][] = [
    ["Lowest balance", ({ minimum }) => `${money(minimum.balance)} on ${minimum.date}`],
    [`Balance on ${end.date}`, (run) => money(run.end.balance)],
    ["First day at risk", ({ first_at_risk_date }) => first_at_risk_date ?? "none"],
    ["First day below zero", ({ first_negative_date }) => first_negative_date ?? "none"],
    ["Left over each month", ({ monthly_savings }) => money(monthly_savings)],
  ];
  if (day_90 && day_90.date < end.date) figures.splice(1, 0, ["After 90 days", (run) => money(run.day_90?.balance)]);
  for (const name of new Set([...baseline.shortfalls, ...scenario.shortfalls].map(({ account }) => account))) {
    figures.push([
      `${name} below zero`,
      ({ shortfalls }) => shortfalls.find(({ account }) => account === name)?.date ?? "never",
    ]);
  }
  return figures;
}

function printLoan(loan: NonNullable<Result["changes"][number]["loan"]>, money: Money): void {
  print(`\nPrepaying ${money(loan.prepaid)} of ${loan.id}${loan.approximate ? ", at today's rate" : ""}:`);
  print(`  Payment: ${money(loan.payment_after)}, was ${money(loan.payment_before)}`);
  print(`  Ends: ${loan.end_after}, was ${loan.end_before}`);
  print(`  Saves: ${money(loan.interest_saved)} of interest, ${money(loan.insurance_saved)} of insurance`);
  const penalty = loan.penalty === null ? "unknown" : money(loan.penalty);
  const bound = loan.penalty_basis === "legal_cap" ? "at most " : "";
  print(`  Penalty, not counted above: ${bound}${penalty}${loan.penalty_terms ? ` (${loan.penalty_terms})` : ""}`);
}
