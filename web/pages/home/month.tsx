import type { ToolResult } from "../../../functions/api-types.ts";
import { earlierOf, type IsoMonth, monthOf } from "../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../api/household.ts";
import { transactionsLink } from "../../api/links.ts";
import { useTool } from "../../api/queries.ts";
import { month as monthName } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { categoryLabel } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { Card, MoreLink } from "../../ui/card.tsx";
import { colorOf } from "../../ui/category.tsx";
import { Badge, Meter, Money, Stat, Stats } from "../../ui/figures.tsx";
import { List } from "../../ui/list.tsx";
import { Notes } from "../../ui/notes.tsx";
import { CategoryRow, withBadge } from "../../ui/rows.tsx";
import { Loaded } from "../../ui/states.tsx";

type Spending = ToolResult<"spending_by_category">;
type Review = ToolResult<"monthly_review">;

const LINES = 4;

/** This month against the usual, or the last month that has statements. */
export function MonthCard() {
  const { today, last_date } = useHousehold();
  const month = monthOf(earlierOf(today, last_date ?? today));
  const review = useTool("monthly_review", { month });
  const spending = useTool("spending_by_category", { month });
  const title =
    month === monthOf(today) ? t("home.month.so_far", { month: monthName(month, "name") }) : monthName(month);
  return (
    <Card title={title} actions={<MoreLink to={`/spending?month=${month}`}>{t("common.page.spending")}</MoreLink>}>
      <Loaded query={spending} lines={7}>
        {(spent) => (
          <>
            <Stats>
              <Stat label={t("spending.spent")}>
                <Money value={spent.total} currency={spent.currency} behind={{ month, flow: "spending" }} />
              </Stat>
              {review.data && <Usual review={review.data} />}
            </Stats>
            <Largest month={month} spent={spent} review={review.data} />
            <Notes warnings={spent.warnings} except={["period_not_over"]} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Usual({ review: { usual, against_usual, one_offs, basis, currency } }: { review: Review }) {
  if (!usual || !against_usual) return null;
  const gap = money(Math.abs(against_usual.spending), currency, { whole: true });
  const note = t("home.month.gap", { gap, above: against_usual.spending > 0, oneOffs: one_offs.total !== 0 });
  return (
    <Stat label={basis.up_to_day ? t("home.month.usual_so_far") : t("home.month.usual")} note={note}>
      <Money value={usual.spending} currency={currency} whole />
    </Stat>
  );
}

function Largest({ month, spent, review }: { month: IsoMonth; spent: Spending; review?: Review }) {
  const movers = review ? [...review.increases, ...review.decreases] : [];
  return (
    <List>
      {spent.categories.slice(0, LINES).map(({ category, total }) => {
        const delta = movers.find((mover) => mover.category === category)?.delta;
        const change = delta !== undefined && (
          <Badge tone={delta > 0 ? "warn" : "good"}>
            {t("home.month.on_usual", { change: money(delta, spent.currency, { whole: true, signed: true }) })}
          </Badge>
        );
        return (
          <CategoryRow
            key={category}
            category={category}
            title={withBadge(categoryLabel(category), change)}
            value={<Money value={total} currency={spent.currency} />}
            open={transactionsLink({ month, category, flow: "spending" })}
          >
            <Meter value={total} max={spent.categories[0]?.total ?? 0} color={colorOf(category)} />
          </CategoryRow>
        );
      })}
    </List>
  );
}
