import type { ToolResult } from "../../shared/tools/registry.ts";
import { percent, print, printTable } from "../output.ts";
import { printBlock, printMissing } from "./parts.ts";
import { defineReport } from "./report.ts";
import type { Money } from "./wording.ts";
import { moneyIn, spaced } from "./wording.ts";

type Property = ToolResult<"rental_overview">["properties"][number];
type Section<Name extends keyof Property> = NonNullable<Property[Name]>;

export default defineReport({
  command: "rental",
  tool: "rental_overview",
  example: "--year 2026 --sections pnl tax",
  print({ properties, missing, notes }) {
    for (const property of properties) printProperty(property);
    printMissing(missing);
    printBlock("Notes", notes);
  },
});

function printProperty({ property, currency, cashflow, pnl, scheme, tax, indicators, notes }: Property): void {
  const money = moneyIn(currency, "?");
  print(`Property ${property}`);
  if (cashflow) printCashflow(cashflow, money);
  if (pnl) printResult(pnl, money);
  if (scheme) printScheme(scheme, money);
  if (tax) printTax(tax, money);
  if (indicators) printIndicators(indicators, money);
  printBlock("Notes", notes);
}

function printCashflow({ months, average }: Section<"cashflow">, money: Money): void {
  print("");
  printTable(months, [
    ["Month", ({ month, complete }) => (complete ? month : `${month} (partial)`)],
    ["Rent", ({ rent }) => money(rent), "right"],
    ["Status", ({ rent_status }) => spaced(rent_status)],
    ["Loan", ({ instalment }) => money(instalment), "right"],
    ["Costs", ({ costs }) => money(costs), "right"],
    ["Net", ({ net }) => money(net), "right"],
    ["Effort", ({ effort }) => money(effort), "right"],
  ]);
  if (average)
    print(
      `\nAverage of ${average.months} complete months: effort ${money(average.effort)}, net ${money(average.net)}.`,
    );
}

function printResult(pnl: Section<"pnl">, money: Money): void {
  const costs = ["charges", "fees", "tax", "insurance", "works", "other", "interest", "borrower_insurance"] as const;
  const line = (label: string, major: number | null) => `${label.padEnd(24)}${money(major).padStart(14)}`;
  printBlock(`Result, ${pnl.period.from} to ${pnl.period.to}${pnl.complete ? "" : " (partial)"}`, [
    line("Rent", pnl.rent),
    ...costs.map((cost) => pnl[cost] !== 0 && line(`less ${spaced(cost)}`, pnl[cost])),
    line("Economic result", pnl.economic_result),
    line("Capital repaid", pnl.principal_repaid),
    line("Net cash", pnl.net),
    `Gross yield: ${percent(pnl.gross_yield_pct)}${pnl.yield_from_expected_rent ? ", at the expected rent" : ""}`,
  ]);
}

function printScheme(scheme: Section<"scheme">, money: Money): void {
  const { end, days_left, decision, reminder, rent_check: rent } = scheme;
  const isOver = (days_left ?? 0) < 0;
  printBlock("Commitment", [
    isOver ? `Ended on ${end}.` : end && `Ends on ${end}, in ${days_left} days.`,
    `Extension: ${spaced(decision)}${reminder ? ` (time to decide; urgency ${reminder})` : ""}.`,
    `Rent of ${money(rent.value)} against a cap of ${money(rent.limit)}: ${rent.status}.`,
    `Tenant's income against its limit: ${scheme.tenant_income_check}.`,
  ]);
}

function printTax({ year, regimes, not_offered, cheapest, reduction, notes }: Section<"tax">, money: Money): void {
  for (const each of regimes) {
    const { deficit, estimated_levies: levies, properties } = each;
    printBlock(`Tax ${year}: ${each.title} (${each.source})${each.regime === cheapest ? ", the cheapest" : ""}`, [
      `Rent ${money(each.rent)} less ${money(each.deducted)}: ${money(each.taxable)} taxable.`,
      properties.length > 1 && `Taxed together: ${properties.join(", ")}.`,
      deficit && `Deficit: ${money(deficit.off_income)} off income, ${money(deficit.carried_forward)} carried forward.`,
      `Estimated tax: ${money(each.estimated_total)}${levies ? `, of which social levies ${money(levies)}` : ""}.`,
      each.terms,
      ...each.documents.map((document) => `Keep: ${document}`),
      ...each.notes,
    ]);
  }
  if (reduction) {
    printBlock(`Tax ${year}: ${reduction.title} (${reduction.source})`, [
      `Estimated reduction: ${money(reduction.estimated_saving)} this year.`,
      reduction.base !== null && `${money(reduction.whole_commitment)} in all, on a base of ${money(reduction.base)}.`,
      ...reduction.documents.map((document) => `Keep: ${document}`),
      ...reduction.notes,
    ]);
  }
  printBlock(`Tax ${year}`, [...not_offered.map(({ title, reason }) => `Not offered: ${title}. ${reason}`), ...notes]);
}

function printIndicators(indicators: Section<"indicators">, money: Money): void {
  const { value, value_stale, capital_due, equity, market_rate: market, loans } = indicators;
  printBlock("Keep, renegotiate or sell", [
    `Value ${money(value)}${value_stale ? " (old)" : ""} less ${money(capital_due)} due: ${money(equity)} before selling costs.`,
    `Loan to value: ${percent(indicators.loan_to_value_pct)}.`,
    market && `Market rate: ${market.rate_pct}%${market.stale ? ", undated or more than 30 days old" : ""}.`,
    ...loans.flatMap(({ loan, rate_pct, worth_renegotiating: worth, ...saving }) => [
      worth !== null && `Loan ${loan} at ${rate_pct}%: ${worth ? "worth" : "not worth"} renegotiating.`,
      saving.estimated_interest_saved !== null &&
        `Estimated interest saved: ${money(saving.estimated_interest_saved)}; after fees: ${money(saving.estimated_gain_after_fees)}.`,
    ]),
  ]);
}
