import { Fragment, type ReactNode } from "react";
import { number } from "../../../format/figures.ts";
import { rich, t } from "../../../messages/text.ts";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";
import type { Found } from "./use-lines.ts";

/** The count and the totals of all matches. Under a flow, the total has the name and the sign that reports give it. */
export function Totals({ found, flow = "" }: { found: Found; flow?: string }) {
  const isOutflow = flow === "spending" || flow === "saving";
  return (
    <div aria-live="polite">
      <Stats>
        <Stat size="small" label={t("transactions.title")}>
          <span className="figure">{number(found.transaction_count)}</span>
        </Stat>
        {[found, ...found.other_currencies].map(({ currency, total, money_in, money_out, pending_total }) => {
          const stat = (label: string, value: number, note?: ReactNode) => (
            <Stat size="small" label={label} note={note}>
              <Money value={value} currency={currency} />
            </Stat>
          );
          const amount = <Money value={pending_total} currency={currency} signed />;
          const note = pending_total !== 0 && rich("transactions.without_pending", { amount });
          const isMixed = money_in !== 0 && money_out !== 0;
          return (
            <Fragment key={currency}>
              {stat(t("transactions.total", { flow }), isOutflow ? -total : total, note)}
              {isMixed && stat(t("transactions.direction.out"), -money_out)}
              {isMixed && stat(t("transactions.total_in", { flow }), money_in)}
            </Fragment>
          );
        })}
      </Stats>
    </div>
  );
}
