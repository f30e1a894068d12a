import { Plus } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { categoryLabel } from "../../../format/labels.ts";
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
    <Card title="Outside your budgets" lead="The largest categories with no limit.">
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
                aria-label={`Set a budget for ${categoryLabel(category)}`}
                title={`A budget for ${categoryLabel(category)}`}
              >
                <BudgetForm category={category} />
              </DialogButton>
            }
          />
        ))}
      </List>
      <Amounts
        lines={[
          ["In no budget", spending.unbudgeted],
          ["In a budget", spending.budgeted],
          ["One-offs, which no budget counts", spending.one_offs],
          ["Refunds of unknown purchases", spending.unassigned_refunds],
        ]}
        total={["All spending", spending.total]}
      />
    </Card>
  );
}
