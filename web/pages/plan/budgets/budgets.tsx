import { Plus, Sparkles, Wallet } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../../api/household.ts";
import { useRead, useTool } from "../../../api/queries.ts";
import { count } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";
import { List } from "../../../ui/list.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Empty, Loaded } from "../../../ui/states.tsx";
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
          <DialogButton title="Suggested budgets" text="Suggest" icon={Sparkles}>
            <Suggestions />
          </DialogButton>
          <DialogButton title="Add a budget" text="Add a budget" icon={Plus} kind="primary">
            <BudgetForm />
          </DialogButton>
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
  const stored = useRead("read_budgets", {}).data?.budgets;
  return (
    <>
      <Totals status={status} isRunning={isRunning} />
      <div className="columns wide-first">
        <div className="stack">
          {budgets.length === 0 ? (
            <Card>
              <Empty icon={Wallet} title="No budget yet">
                Choose Suggest to start from what you usually spend, or set a limit on one category.
              </Empty>
            </Card>
          ) : (
            <Card title="Budgets" lead={isRunning && "The tick marks where each is heading by the end of the month."}>
              <List>
                {budgets.map((line) => (
                  <BudgetRow
                    key={line.id}
                    {...{ line, month, isRunning }}
                    stored={stored?.find(({ id }) => id === line.id)}
                  />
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
          label={isOver ? "Over budget" : "Left in your budgets"}
          note={days_left > 0 && `${count(days_left, "day")} to go`}
        >
          <Money value={Math.abs(remaining)} tone={isOver ? "bad" : "good"} />
        </Stat>
        <Stat label="Spent">
          <Money value={spent} />
        </Stat>
        <Stat label="Budgeted">
          <Money value={available} />
        </Stat>
        {isRunning && (
          <Stat label="Heading for" note="By the end of the month">
            <Money value={projected} whole tone={projected > available ? "warn" : undefined} />
          </Stat>
        )}
      </Stats>
    </Card>
  );
}
