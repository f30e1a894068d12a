import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { moneyIn, rate } from "./wording.ts";

type Loan = ToolResult<"loans_overview">["loans"][number];

export const loans = defineReport({
  command: "loans",
  tool: "loans_overview",
  example: "--liability house",
  print({ loans: all, totals }) {
    if (all.length === 0) return;
    const unlessLease = ({ lease, currency }: Loan, major: number | null) =>
      lease ? "" : moneyIn(currency, "?")(major);
    printTable(all, [
      ["Loan", ({ liability, ended }) => (ended ? `${liability} (ended)` : liability)],
      ["Kind", ({ kind }) => kind],
      ["Rate", ({ rate_pct, lease }) => (lease ? "" : rate(rate_pct)), "right"],
      ["Capital due", (loan) => unlessLease(loan, loan.capital_due), "right"],
      ["A month", ({ monthly_payment, currency }) => moneyIn(currency, "?")(monthly_payment), "right"],
      ["Ends", ({ end_date }) => end_date ?? "?"],
      ["Interest left", (loan) => unlessLease(loan, loan.interest_left), "right"],
    ]);
    for (const { currency, capital_due, monthly_payments, partial } of totals) {
      const money = moneyIn(currency, "?");
      print(
        `\n${partial ? "At least " : ""}${money(capital_due)} owed, and ${money(monthly_payments)} to pay a month.`,
      );
    }
    for (const loan of all) {
      const lines = [...factsOf(loan), ...leaseFactsOf(loan), ...doubtsOf(loan)].filter(Boolean);
      print(`\n${loan.liability}${lines.map((line) => `\n  ${line}`).join("")}`);
      if (loan.schedule) printSchedule(loan);
    }
  },
});

/** Prints a loan's instalments. */
export function printSchedule({ schedule = [], currency }: Loan): void {
  const money = moneyIn(currency, "?");
  printTable(schedule, [
    ["Date", ({ date }) => date],
    ["Payment", ({ payment }) => money(payment), "right"],
    ["Interest", ({ interest }) => money(interest), "right"],
    ["Capital", ({ principal }) => money(principal), "right"],
    ["Insurance", ({ insurance }) => money(insurance), "right"],
    ["Still owed", ({ closing }) => money(closing), "right"],
    ["", ({ prepaid }) => (prepaid > 0 ? `after ${money(prepaid)} repaid early` : "")],
  ]);
}

function factsOf(loan: Loan) {
  const { by_year, payments_seen, linked_account, stated_aprc_pct, computed_aprc_pct } = loan;
  const [money, last] = [moneyIn(loan.currency, "?"), payments_seen.latest.at(-1)];
  const ofYear = ({ year, interest, instalments }: Loan["by_year"][number]) =>
    `${money(interest)} in ${year}${instalments < 12 ? ` (${instalments} of 12 months)` : ""}`;
  return [
    loan.next_date && `Instalments left: ${loan.instalments_left}, the next on ${loan.next_date}.`,
    loan.capital_basis === "stated" &&
      !loan.lease &&
      `The capital is as stated on ${loan.capital_as_of ?? "an unknown day"}.`,
    loan.approximate && "The rate may move: the future is an estimate at today's.",
    by_year.length > 0 && `Interest: ${by_year.map(ofYear).join(", ")}.`,
    stated_aprc_pct !== null && `APRC (TAEG) in the contract: ${rate(stated_aprc_pct)}.`,
    computed_aprc_pct !== null && `APRC (TAEG) with the fees and insurance on file: ${rate(computed_aprc_pct)}.`,
    last
      ? `Payments seen: ${payments_seen.count}, the last ${money(last.amount)} on ${last.date} from ${last.account}.`
      : "No payment seen.",
    linked_account && `Its own account is ${linked_account.account}${linked_account.inferred ? " (inferred)" : ""}.`,
  ];
}

function leaseFactsOf({ lease, currency }: Loan) {
  if (!lease) return [];
  const [money, { mileage, reminder }] = [moneyIn(currency, "?"), lease];
  return [
    lease.rents_left !== null && `Rents left: ${lease.rents_left}, or ${money(lease.commitment)}.`,
    lease.residual_value !== null && `Buying it at the end costs ${money(lease.residual_value)}.`,
    reminder === "not_yet" && `Decide what comes next from ${lease.decide_from}.`,
    (reminder === "due" || reminder === "urgent") && `It ends on ${lease.end_date}: decide now what comes next.`,
    mileage &&
      `At ${mileage.km_a_year} km a year, an estimated ${mileage.projected_km ?? "?"} km of ${mileage.limit_km ?? "?"} allowed.`,
    mileage?.excess_km && `That is ${mileage.excess_km} km over, or about ${money(mileage.excess_cost)}.`,
  ];
}

function doubtsOf({ alerts, missing, suggestions, currency }: Loan) {
  const money = moneyIn(currency, "?");
  const { inferred: _, confidence, debits, ...fields } = suggestions ?? {};
  const suggested = Object.entries(fields).map(([name, value]) => `${name.replace("rate_", "rate.")}=${value}`);
  return [
    ...alerts.map(({ type, date, expected, debit }) => {
      const seen = debit ? `${money(debit.amount)} from ${debit.account}` : "no debit";
      return `Alert, ${type.replace("_", " ")}: ${seen} on ${date}${expected === null ? "" : `, expected ${money(expected)}`}.`;
    }),
    missing.length > 0 && `Missing: ${missing.join(", ")}.`,
    suggestions && `Inferred from ${debits} debits, with ${confidence} confidence: ${suggested.join(" ")}`,
  ];
}
