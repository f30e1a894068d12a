import { Plus, Sparkles, Wallet } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../../api/household.ts";
import { useTool } from "../../../api/queries.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card } from "../../../ui/card.tsx";
import { EmptyCard, ListCard } from "../../../ui/cards.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";
import { List } from "../../../ui/list.tsx";
import { MoneyStat } from "../../../ui/money.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { CategoryRow } from "../../../ui/rows.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { AddButton, EditButton } from "../buttons.tsx";
import { useMonth } from "../use-month.tsx";
import { BudgetForm } from "./budget-form.tsx";
import { BudgetRow } from "./budget-row.tsx";
import { Suggestions } from "./suggestions.tsx";

type Status = ToolResult<"budget_status">;

export function Budgets() {
  const { month, stepper } = useMonth(0);
  const query = useTool("budget_status", { month });
  return (
    <>
      <div className="inline apart">
        {stepper}
        <div className="inline">
          <DialogButton title={t("plan.suggest.title")} text={t("plan.suggest.open")} icon={Sparkles}>
            <Suggestions />
          </DialogButton>
          <AddButton title={t("plan.budget.add")}>
            <BudgetForm />
          </AddButton>
        </div>
      </div>
      <Loaded query={query} lines={6}>
        {(status) => <Month status={status} />}
      </Loaded>
    </>
  );
}

function Month({ status }: { status: Status }) {
  const { budgets, month } = status;
  const isRunning = month === monthOf(useHousehold().today);
  return (
    <>
      <Totals status={status} isRunning={isRunning} />
      <div className="columns wide-first">
        <div className="stack">
          {budgets.length === 0 ? (
            <EmptyCard icon={Wallet} title={t("plan.budget.none")} hint={t("plan.budget.none_hint")} />
          ) : (
            <ListCard title={t("plan.tab.budgets")} lead={isRunning && t("plan.budget.tick")}>
              {budgets.map((line) => (
                <BudgetRow key={line.id} {...{ line, month, isRunning }} />
              ))}
            </ListCard>
          )}
        </div>
        <Unbudgeted status={status} />
      </div>
      <Notes warnings={status.warnings} except={["no_budgets"]} />
    </>
  );
}

function Totals({ status: { totals, days_left }, isRunning }: { status: Status; isRunning: boolean }) {
  if (!totals || totals.projected === null) return null;
  const { remaining, spent, available, projected } = totals;
  const isOver = remaining < 0;
  return (
    <Card>
      <Stats>
        <Stat
          label={isOver ? t("plan.budget.total_over") : t("plan.budget.total_left")}
          note={days_left > 0 && t("plan.budget.days_left", { days: days_left })}
        >
          <Money value={Math.abs(remaining)} tone={isOver ? "bad" : "good"} />
        </Stat>
        <MoneyStat label={t("spending.spent")} value={spent} />
        <MoneyStat label={t("plan.budget.budgeted")} value={available} />
        {isRunning && (
          <Stat label={t("plan.budget.heading_for")} note={t("plan.budget.by_month_end")}>
            <Money value={projected} whole tone={projected > available ? "warn" : undefined} />
          </Stat>
        )}
      </Stats>
    </Card>
  );
}

/** The rest of the month's spending, and its largest categories. */
function Unbudgeted({ status }: { status: ToolResult<"budget_status"> }) {
  const { month, spending, unbudgeted, budgets } = status;
  if (spending.total === 0) return null;
  // A budget on one owner or account takes a part of a category, and no filter gives the rest.
  const isWhole = budgets.every(({ owner, account }) => !owner && !account);
  const rows = unbudgeted.map(({ category, spent }) => {
    const named = { category: categoryLabel(category) };
    const behind = isWhole ? ({ category, month, flow: "spending", kind: "routine" } as const) : undefined;
    const add = (
      <EditButton icon={Plus} aria-label={t("plan.budget.set_for", named)} title={t("plan.budget.for", named)}>
        <BudgetForm category={category} />
      </EditButton>
    );
    return (
      <CategoryRow key={category} category={category} value={<Money value={spent} behind={behind} />} actions={add} />
    );
  });
  return (
    <Card title={t("plan.outside.title")} lead={t("plan.outside.lead")}>
      <List>{rows}</List>
      <Amounts
        lines={[
          [t("plan.outside.unbudgeted"), spending.unbudgeted],
          [t("plan.outside.budgeted"), spending.budgeted],
          [t("plan.outside.one_offs"), spending.one_offs],
          [t("plan.outside.refunds"), spending.unassigned_refunds],
        ]}
        total={[t("spending.year.spending"), spending.total]}
      />
    </Card>
  );
}
