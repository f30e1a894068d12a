import type { ToolResult } from "../../../../functions/api-types.ts";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { month } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { Facts, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { fieldsInWords, KEEP_CHOICES } from "../names.ts";
import styles from "../option.module.css";

type Checked = ToolResult<"mortgage_check">["loans"][number];
type Outcome = Omit<NonNullable<Checked["insurance"]>, "source"> & { source?: string | null };

const ROUTES = {
  renegotiation: "Stay with your lender",
  refinance: "Move to another lender",
  rachat: "Move to another lender (rachat)",
  surroga: "Move to another lender (surroga)",
};

/** Each way of doing what was asked, side by side. */
export function Outcomes({ checked: { prepayment, refinancing, insurance, currency } }: { checked: Checked }) {
  const options = [
    ...prepayment.map((each) => ({ ...each, name: Object.fromEntries(KEEP_CHOICES)[each.keep] as string })),
    ...refinancing.map((each) => ({ ...each, name: ROUTES[each.route] })),
    ...(insurance ? [{ ...insurance, name: "With the new insurer" }] : []),
  ];
  if (options.length === 0) return null;
  return (
    <div className={styles.options} aria-live="polite">
      {options.map((option) => (
        <Option key={option.name} {...option} currency={currency} />
      ))}
    </div>
  );
}

function Option({
  name,
  currency,
  net_saving,
  costs,
  costs_missing,
  break_even_month,
  source,
  ...outcome
}: Outcome & { name: string; currency: string }) {
  const fromTo = (before: string, after: string) => [...new Set([before, after])].join(" → ");
  const end = (date: string | null) => (date ? month(monthOf(date), "short") : "At once");
  return (
    <section className={`stack tight ${styles.option}`}>
      <h3>{name}</h3>
      <Stats>
        <Stat
          label={net_saving < 0 ? "It costs you" : "You save"}
          note={costs_missing.length > 0 && `Before ${fieldsInWords(costs_missing)}`}
        >
          <Money value={Math.abs(net_saving)} currency={currency} whole tone={net_saving < 0 ? "bad" : "good"} />
        </Stat>
      </Stats>
      <Facts
        lines={[
          ["A month", fromTo(money(outcome.payment_before, currency), money(outcome.payment_after, currency))],
          ["Ends", fromTo(end(outcome.end_before), end(outcome.end_after))],
          costs > 0 && ["Saving before costs", money(outcome.gross_saving, currency)],
          costs > 0 && ["Costs", money(costs, currency)],
          costs > 0 && ["Costs recovered", break_even_month === null ? "Never" : `In month ${break_even_month}`],
        ]}
      />
      {source && <p className="quiet small">{source}</p>}
    </section>
  );
}
