import type { ToolResult } from "../../shared/tools/registry.ts";
import { print } from "../output.ts";
import { printSection } from "./parts.ts";
import { defineReport } from "./report.ts";
import { moneyIn, rate } from "./wording.ts";

type Loan = ToolResult<"mortgage_check">["loans"][number];

export default defineReport({
  command: "mortgage-check",
  tool: "mortgage_check",
  example: "--liability house --market-rate-pct 3.1 --fees 3000",
  print: ({ loans }) => loans.forEach(printLoan),
});

const flagsOf = (names: string[]) =>
  names.map((name) => (name === "early_repayment_penalty" ? "--penalty" : `--${name.replaceAll("_", "-")}`)).join(", ");

function printLoan(loan: Loan): void {
  const { liability, repay_now, missing } = loan;
  const money = moneyIn(loan.currency, "?");
  if (!repay_now) {
    print(loan.ended ? `${liability} is repaid.\n` : `${liability} has no schedule. Missing: ${missing.join(", ")}.\n`);
    return;
  }
  print(
    `${liability}: ${money(loan.capital_due)} owed at ${rate(loan.rate_pct)}, ${money(loan.monthly_payment)} a month until ${loan.end_date}.`,
  );
  print(`Interest left: ${money(loan.interest_left)}${loan.approximate ? ", if the rate does not move" : ""}.`);
  const penalty = `${repay_now.basis === "legal_cap" ? "at most " : ""}${money(repay_now.penalty)}`;
  print(`Penalty for repaying it all today: ${repay_now.penalty === null ? "unknown" : penalty}.`);
  if (repay_now.rule) print(`  ${repay_now.rule.source}: ${repay_now.rule.summary}`);
  print(hintOf(loan));
  printScenarios(loan);
  print(missing.length > 0 ? `For more, give: ${flagsOf(missing)}.\n` : "");
}

function hintOf({ hint }: Loan): string {
  if (!hint?.enough_capital || !hint.enough_time) return "With so little capital or time left, a new rate seldom pays.";
  if (hint.worth_asking) return `A gap of ${hint.rate_gap_points} points is worth asking about.`;
  return `As a rule of thumb, a new rate is worth asking for at ${rate(hint.worth_asking_below_pct)} or less.`;
}

function printScenarios({ refinancing, prepayment, insurance, currency }: Loan): void {
  const money = moneyIn(currency, "?");
  const rows = [
    ...refinancing.map((each) => ({ ...each, name: each.route })),
    ...prepayment.map((each) => ({ ...each, name: `repay ${money(each.amount)}, same ${each.keep}` })),
    ...(insurance ? [{ ...insurance, name: "new insurer" }] : []),
  ];
  printSection(rows, [
    ["Estimate", ({ name }) => name],
    ["A month now", ({ payment_before }) => money(payment_before), "right"],
    ["After", ({ payment_after }) => money(payment_after), "right"],
    ["Ends", ({ end_after }) => end_after ?? "at once"],
    ["Saves", ({ gross_saving }) => money(gross_saving), "right"],
    ["Costs", ({ costs }) => money(costs), "right"],
    ["Net", ({ net_saving }) => money(net_saving), "right"],
    ["Breaks even", ({ break_even_month }) => (break_even_month === null ? "never" : `month ${break_even_month}`)],
    ["", ({ costs_missing }) => (costs_missing.length > 0 ? `without ${flagsOf(costs_missing)}` : "")],
  ]);
}
