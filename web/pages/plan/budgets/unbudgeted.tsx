import { Plus } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card } from "../../../ui/card.tsx";
import { CategoryIcon } from "../../../ui/category.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { BudgetForm } from "./budget-form.tsx";

/** The rest of the month's spending, and its largest categories. */
export function Unbudgeted({ status }: { status: ToolResult<"budget_status"> }) {
  const { month, spending, unbudgeted, budgets } = status;
  if (spending.total === 0) return null;
  // A budget on one owner or account takes a part of a category, and no filter gives the rest.
  const isWhole = budgets.every(({ owner, account }) => !owner && !account);
  return (
    <Card title={t("plan.outside.title")} lead={t("plan.outside.lead")}>
      <List>
        {unbudgeted.map(({ category, spent }) => (
          <Row
            key={category}
            icon={<CategoryIcon category={category} />}
            title={categoryLabel(category)}
            value={
              <Money
                value={spent}
                behind={isWhole ? { category, month, flow: "spending", kind: "routine" } : undefined}
              />
            }
            actions={
              <DialogButton
                small
                kind="quiet"
                icon={Plus}
                aria-label={t("plan.budget.set_for", { category: categoryLabel(category) })}
                title={t("plan.budget.for", { category: categoryLabel(category) })}
              >
                <BudgetForm category={category} />
              </DialogButton>
            }
          />
        ))}
      </List>
      <Amounts
        lines={[
          [t("plan.outside.unbudgeted"), spending.unbudgeted],
          [t("plan.outside.budgeted"), spending.budgeted],
          [t("plan.outside.one_offs"), spending.one_offs],
          [t("plan.outside.refunds"), spending.unassigned_refunds],
        ]}
        total={[t("plan.outside.total"), spending.total]}
      />
    </Card>
  );
}
