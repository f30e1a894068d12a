import type { ToolResult } from "../../../functions/api-types.ts";
import { day } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { Facts, Money } from "../../ui/figures.tsx";

const OUTGOINGS = [
  ["bills_and_subscriptions", "Bills and subscriptions"],
  ["loans", "Loans"],
  ["card_payments", "Card statements"],
  ["savings_and_transfers", "Saving and transfers"],
  ["pending", "Pending charges"],
  ["essentials", "Groceries, fuel and the like (estimated)"],
  ["habits", "Other everyday spending (estimated)"],
] as const;

/** What safe to spend rests on. */
export function Workings({ result }: { result: ToolResult<"safe_to_spend"> }) {
  const { currency, this_month: window, floor, accounts_included, set_aside_accounts } = result;
  if (!window) return null;
  const line = (name: string, value: number | null) =>
    [name, <Money key={name} value={value} currency={currency} />] as const;
  return (
    <>
      <p>
        It is the most that you can spend each day without {list(accounts_included)} going below zero
        {set_aside_accounts.length > 0 && `, leaving ${list(set_aside_accounts)} untouched`}.
      </p>
      <Facts
        lines={[
          line("There now", result.spendable_balance),
          line(`Coming in by ${day(window.to, "short")}`, window.money_in),
        ]}
      />
      <h3>Held back by {day(window.to, "short")}</h3>
      <Facts
        lines={[
          ...OUTGOINGS.map(([key, name]) => window.money_out[key] !== 0 && line(name, window.money_out[key])),
          line("In all", window.money_out.total),
        ]}
      />
      {floor && (
        <p className="quiet small">
          Bills are checked at least 35 days ahead. The day that limits you is {day(floor.date)}, when{" "}
          {money(floor.value, currency)} would be left with no extra spending.
        </p>
      )}
    </>
  );
}

function list(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}
