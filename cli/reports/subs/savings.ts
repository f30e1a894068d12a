import { plural } from "../../../shared/base/text/words.ts";
import { print } from "../../output.ts";
import { defineReport } from "../report.ts";
import { moneyIn } from "../wording.ts";
import { breakEven, printDecision, printNextSteps, printOffer } from "./parts.ts";

export const savings = defineReport({
  command: "savings",
  tool: "savings_tracker",
  summary: "Check your decisions against the bank, and add up what they saved",
  example: "--json",
  print({ decisions, proposed, totals, next_steps }) {
    for (const line of [...decisions, ...proposed]) {
      printDecision(line);
      print("");
    }
    for (const total of totals) {
      const money = moneyIn(total.currency);
      const awaited = total.pending_monthly_saving;
      print(`Verified: ${money(total.realised_saving)} saved so far, ${money(total.verified_monthly_saving)} a month.`);
      if (awaited !== 0) print(`Not yet seen at the bank: ${money(awaited)} a month.`);
    }
    // The second step, on confirming proposals, is left out: each proposal above shows its own command.
    if (decisions.length === 0) printNextSteps(next_steps.slice(0, 1));
  },
});

export const estimate = defineReport({
  command: "estimate",
  tool: "savings_estimate",
  summary: "Work out what a cheaper offer would save",
  example: "--current-monthly 42.99 --alternative-monthly 29.99 --switching-costs 49",
  print(result) {
    const money = moneyIn(result.currency);
    const { monthly_saving, gross_saving, months, switching_costs, net_saving, break_even_months } = result;
    print(`${money(monthly_saving)} a month is ${money(gross_saving)} over ${plural(months, "month")}.`);
    print(`Net of ${money(switching_costs)} to switch: ${money(net_saving)}. ${breakEven(break_even_months)}`);
    if (result.stale_quote) print(`The quote is ${result.quote_age_days} days old. Check the price again.`);
    print(result.caveat);
  },
});

export const offer = defineReport({
  command: "offer",
  tool: "alternatives_record",
  summary: "Record an offer that could replace a subscription",
  example:
    '--ref fibre --provider Fibrelle --offer-name "1 Gb" --monthly-price 29.99 --source-url https://example.com/fibre --retrieved-at 2026-03-04',
  print(result) {
    printOffer(result);
    print(result.caveat);
  },
});
