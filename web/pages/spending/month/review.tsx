import type { ReactNode } from "react";
import { useTool } from "../../../api/queries.ts";
import { month as monthName } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { InCurrency } from "../in-currency.tsx";
import { differenceWords, FlowStats, NothingKnown, OneOffs } from "../parts.tsx";
import { PeriodStepper } from "../period-stepper.tsx";
import type { MonthProps, View } from "../view.ts";
import { Categories, Merchants } from "./breakdown.tsx";
import { Movers } from "./movers.tsx";
import { Unusual } from "./unusual.tsx";

/** One month against the usual. */
export function MonthReview(view: View) {
  const { scope } = view;
  const query = useTool("monthly_review", { month: view.month, breakdown: true, ...scope });
  return (
    <div className="stack" aria-busy={query.isPlaceholderData}>
      <PeriodStepper unit="month" {...view} />
      <Loaded query={query} lines={8}>
        {({ month, warnings, ...result }) => (
          <InCurrency result={result} behind={{ month, ...scope }}>
            {(summary, basis) => (
              <Cards {...basis} {...{ summary, month, scope }}>
                <Notes warnings={warnings} except={summary.basis.up_to_day ? ["period_not_over"] : []} />
              </Cards>
            )}
          </InCurrency>
        )}
      </Loaded>
    </div>
  );
}

function Cards({ children: notes, ...props }: MonthProps & { children: ReactNode }) {
  const { summary, month, currency } = props;
  const { cash_flow, against_usual, basis, one_offs } = summary;
  if (!cash_flow) return <NothingKnown of={monthName(month)} />;
  const against = against_usual && {
    income: differenceWords(against_usual.income, currency),
    spending: differenceWords(against_usual.spending, currency, one_offs.total !== 0),
  };
  return (
    <>
      <Card>
        <FlowStats {...props} flows={cash_flow} notes={against ?? undefined} />
        {against && (
          <p className="quiet small">
            {t("spending.month.basis", { months: basis.months, day: basis.up_to_day ?? 0 })}
          </p>
        )}
        {notes}
      </Card>
      <div className="columns">
        <div className="stack">
          <Categories {...props} />
          <OneOffs {...props} oneOffs={one_offs} />
        </div>
        <div className="stack">
          <Unusual {...props} />
          <Movers {...props} />
          <Merchants {...props} />
        </div>
      </div>
    </>
  );
}
