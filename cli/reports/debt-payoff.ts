import { type Column, print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { moneyIn, rate } from "./wording.ts";

export default defineReport({
  command: "debt-payoff",
  tool: "debt_payoff",
  example: "--extra-monthly 200 --card-rate-pct 22.9",
  print(result) {
    const { debts, left_out, minimums_only, avalanche, snowball, avalanche_saves } = result;
    const money = moneyIn(result.currency, "?");
    if (avalanche && snowball) {
      const plans = [
        ...(minimums_only ? [{ name: "As now", ...minimums_only }] : []),
        { name: "Avalanche", ...avalanche },
        { name: "Snowball", ...snowball },
      ];
      const paidOff = ({ order }: typeof avalanche, debt: (typeof debts)[number]) =>
        order.find(({ liability, account }) => liability === debt.liability && account === debt.account)?.paid_off;
      printTable(debts, [
        ["Debt", nameOf],
        ["Owed", ({ owed }) => money(owed), "right"],
        ["Rate", ({ rate_pct }) => rate(rate_pct), "right"],
        ["A month", ({ payment }) => money(payment), "right"],
        ...plans.map((plan): Column<(typeof debts)[number]> => [plan.name, (debt) => paidOff(plan, debt) ?? "never"]),
      ]);
      print(
        `\nPaying ${money(result.monthly_budget)} a month to the end, of which ${money(result.extra_monthly)} is extra:\n`,
      );
      printTable(plans, [
        ["Plan", ({ name }) => name],
        ["Debt-free", ({ debt_free }) => debt_free ?? "never"],
        ["Interest", ({ interest }) => money(interest), "right"],
        ["Saved", ({ interest_saved }) => money(interest_saved), "right"],
        ["Order", ({ order }) => (order === minimums_only?.order ? "" : order.map(nameOf).join(", "))],
      ]);
      if (avalanche_saves === 0) print("\nBoth plans cost the same.");
      else if (avalanche_saves) print(`\nThe avalanche saves ${money(avalanche_saves)} over the snowball.`);
    }
    for (const debt of left_out) {
      const why = debt.missing.length > 0 ? `missing ${debt.missing.join(", ")}` : `in ${debt.currency}`;
      print(`Left out: ${nameOf(debt)}, ${moneyIn(debt.currency, "?")(debt.owed)} owed, ${why}.`);
    }
  },
});

const nameOf = ({ liability, account }: { liability?: string; account?: string }) => liability ?? account ?? "";
