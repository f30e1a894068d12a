import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { month as monthName } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { differenceWords, FlowStats, NothingKnown, OneOffs } from "../parts.tsx";
import { PeriodStepper, Report } from "../report.tsx";
import type { MonthProps, View } from "../view.ts";
import { Categories, Merchants, Movers } from "./breakdown.tsx";
import { Unusual } from "./unusual.tsx";

/** One month against the usual. */
export function MonthReview(view: View) {
  const { scope } = view;
  const query = useTool("monthly_review", { month: view.month, breakdown: true, ...scope });
  return (
    <Report
      query={query}
      controls={<PeriodStepper unit="month" {...view} />}
      behind={({ month }) => ({ month, ...scope })}
    >
      {(summary, basis, { month, warnings }) => <Cards {...basis} {...{ summary, month, scope, warnings }} />}
    </Report>
  );
}

function Cards({ warnings, ...props }: MonthProps & Pick<ToolResult<"monthly_review">, "warnings">) {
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
        <Notes warnings={warnings} except={basis.up_to_day ? ["period_not_over"] : []} />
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
