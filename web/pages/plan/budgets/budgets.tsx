import { Sparkles, Wallet } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../../api/household.ts";
import { useTool } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";
import { List } from "../../../ui/list.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Empty, Loaded } from "../../../ui/states.tsx";
import { AddButton } from "../buttons.tsx";
import { useMonth } from "../use-month.tsx";
import { BudgetForm } from "./budget-form.tsx";
import { BudgetRow } from "./budget-row.tsx";
import { Suggestions } from "./suggestions.tsx";
import { Unbudgeted } from "./unbudgeted.tsx";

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
            <Card>
              <Empty icon={Wallet} title={t("plan.budget.none")}>
                {t("plan.budget.none_hint")}
              </Empty>
            </Card>
          ) : (
            <Card title={t("plan.tab.budgets")} lead={isRunning && t("plan.budget.tick")}>
              <List>
                {budgets.map((line) => (
                  <BudgetRow key={line.id} {...{ line, month, isRunning }} />
                ))}
              </List>
            </Card>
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
        <Stat label={t("plan.budget.spent")}>
          <Money value={spent} />
        </Stat>
        <Stat label={t("plan.budget.budgeted")}>
          <Money value={available} />
        </Stat>
        {isRunning && (
          <Stat label={t("plan.budget.heading_for")} note={t("plan.budget.by_month_end")}>
            <Money value={projected} whole tone={projected > available ? "warn" : undefined} />
          </Stat>
        )}
      </Stats>
    </Card>
  );
}
