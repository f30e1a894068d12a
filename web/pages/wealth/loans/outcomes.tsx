import type { ToolResult } from "../../../../functions/api-types.ts";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { month } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Facts, Money } from "../../../ui/figures.tsx";
import { fieldNames } from "../names.ts";
import styles from "../option.module.css";
import { Option } from "../option.tsx";

type Checked = ToolResult<"mortgage_check">["loans"][number];
type Outcome = Omit<NonNullable<Checked["insurance"]>, "source"> & { source?: string | null };

/** The options that `mortgage_check` worked out, side by side: early repayments, new rates or a new insurer. */
export function Outcomes({ checked: { prepayment, refinancing, insurance, currency } }: { checked: Checked }) {
  const options = [
    ...prepayment.map((each) => ({ ...each, name: t(`wealth.keep.${each.keep}`) })),
    ...refinancing.map((each) => ({ ...each, name: t(`wealth.route.${each.route}`) })),
    ...(insurance ? [{ ...insurance, name: t("wealth.outcome.new_insurer") }] : []),
  ];
  if (options.length === 0) return null;
  return (
    <div className={styles.options} aria-live="polite">
      {options.map((option) => (
        <Choice key={option.name} {...option} currency={currency} />
      ))}
    </div>
  );
}

function Choice(outcome: Outcome & { name: string; currency: string }) {
  const { name, currency, net_saving, costs, costs_missing, break_even_month, source } = outcome;
  const fromTo = (before: string, after: string) => [...new Set([before, after])].join(" → ");
  const end = (date: string | null) => (date ? month(monthOf(date), "short") : t("wealth.outcome.at_once"));
  const recovered =
    break_even_month === null ? t("wealth.never") : t("wealth.outcome.in_month", { month: break_even_month });
  const net = <Money value={Math.abs(net_saving)} currency={currency} whole tone={net_saving < 0 ? "bad" : "good"} />;
  const note = costs_missing.length > 0 && t("wealth.outcome.before", { costs: fieldNames(costs_missing) });
  return (
    <Option title={name} stat={[t(net_saving < 0 ? "wealth.outcome.costs_you" : "wealth.outcome.you_save"), net, note]}>
      <Facts
        lines={[
          [
            t("wealth.outcome.monthly"),
            fromTo(money(outcome.payment_before, currency), money(outcome.payment_after, currency)),
          ],
          [t("wealth.ends"), fromTo(end(outcome.end_before), end(outcome.end_after))],
          costs > 0 && [t("wealth.outcome.gross"), money(outcome.gross_saving, currency)],
          costs > 0 && [t("wealth.costs"), money(costs, currency)],
          costs > 0 && [t("wealth.outcome.recovered"), recovered],
        ]}
      />
      {source && <p className="quiet small">{source}</p>}
    </Option>
  );
}
