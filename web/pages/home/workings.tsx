import type { ToolResult } from "../../../functions/api-types.ts";
import { day } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { t } from "../../messages/text.ts";
import { Facts, Money } from "../../ui/figures.tsx";

const OUTGOINGS = [
  "bills_and_subscriptions",
  "loans",
  "card_payments",
  "savings_and_transfers",
  "pending",
  "essentials",
  "habits",
] as const;

/** How the amount that is safe to spend was worked out. */
export function Workings({ result }: { result: ToolResult<"safe_to_spend"> }) {
  const { currency, this_month: window, floor, accounts_included: accounts, set_aside_accounts: aside } = result;
  if (!window) return null;
  const date = day(window.to, "short");
  const line = (name: string, value: number | null) =>
    [name, <Money key={name} value={value} currency={currency} />] as const;
  const held = OUTGOINGS.map(
    (key) => window.money_out[key] !== 0 && line(t(`home.held.${key}`), window.money_out[key]),
  );
  return (
    <>
      <p>{t("home.workings.lead", { accounts, aside, count: aside.length })}</p>
      <Facts
        lines={[
          line(t("home.workings.now"), result.spendable_balance),
          line(t("home.workings.in", { date }), window.money_in),
        ]}
      />
      <h3>{t("home.held.title", { date })}</h3>
      <Facts lines={[...held, line(t("home.held.total"), window.money_out.total)]} />
      {floor && (
        <p className="quiet small">
          {t("home.workings.floor", { date: day(floor.date), amount: money(floor.value, currency) })}
        </p>
      )}
    </>
  );
}
