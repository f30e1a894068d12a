import { Plus } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card } from "../../../ui/card.tsx";
import { Money } from "../../../ui/figures.tsx";
import { List } from "../../../ui/list.tsx";
import { CategoryRow } from "../../spending/parts.tsx";
import { EditButton } from "../buttons.tsx";
import { BudgetForm } from "./budget-form.tsx";

/** The rest of the month's spending, and its largest categories. */
export function Unbudgeted({ status }: { status: ToolResult<"budget_status"> }) {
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
        total={[t("plan.outside.total"), spending.total]}
      />
    </Card>
  );
}
