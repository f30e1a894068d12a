import { useState } from "react";
import { useHousehold, useMemberName } from "../../../api/household.ts";
import { money } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { rich, t } from "../../../messages/text.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Badge, Meter, Money } from "../../../ui/figures.tsx";
import { CategoryRow } from "../../../ui/rows.tsx";
import { BudgetForm, type BudgetLine } from "./budget-form.tsx";

const STATUSES = {
  over: { tone: "bad", color: "var(--red)" },
  at_risk: { tone: "warn", color: "var(--gold)" },
  ok: { tone: "good", color: "var(--green)" },
  no_data: { tone: undefined, color: "var(--grey)" },
} as const;

export function BudgetRow({ line, month, isRunning }: { line: BudgetLine; month: string; isRunning: boolean }) {
  const { category, owner, account, status, spent, available, remaining, projected } = line;
  const [isOpen, setOpen] = useState(false);
  const { currency } = useHousehold();
  const ownerName = useMemberName()(owner);
  const name = [categoryLabel(category), owner && ownerName, account].filter(Boolean).join(" · ");
  const { tone, color } = STATUSES[status];
  const isUnknown = status === "no_data" && spent === 0;
  const behind = { category, month, owner, account, flow: "spending", kind: "routine" } as const;
  const remarks = remarksOn(line, isRunning, currency);
  return (
    <>
      <CategoryRow
        category={category}
        title={name}
        open={() => setOpen(true)}
        detail={rich(isUnknown ? "plan.budget.up_to" : "plan.budget.spent_of", {
          spent: <Money value={spent} behind={spent === 0 ? undefined : behind} />,
          limit: <Money value={available} />,
        })}
        value={
          !isUnknown && (
            <span className={remaining < 0 ? "bad" : undefined}>
              {rich(remaining < 0 ? "plan.budget.amount_over" : "plan.budget.amount_left", {
                amount: <Money value={Math.abs(remaining)} />,
              })}
            </span>
          )
        }
        valueDetail={<Badge tone={tone}>{t(`plan.budget.${status === "ok" && !isRunning ? "kept" : status}`)}</Badge>}
      >
        <div className="stack tight">
          <Meter
            value={available > 0 ? spent : 1}
            max={Math.max(available, 0) || 1}
            mark={isRunning ? projected : null}
            color={color}
          />
          {remarks && <p className="quiet small">{remarks}</p>}
        </div>
      </CategoryRow>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          {isRunning && <Pace line={line} />}
          <BudgetForm existing={line} />
        </Dialog>
      )}
    </>
  );
}

function remarksOn(line: BudgetLine, isRunning: boolean, currency: string): string {
  const { problem, projected, per_day_left, rollover, covered, inside } = line;
  const carry = rollover?.carry ?? 0;
  const remarks = [
    problem && t(`plan.budget.${problem}`),
    isRunning &&
      projected !== null &&
      t("plan.budget.heading_for_about", { amount: money(projected, currency, { whole: true }) }),
    per_day_left && t("plan.budget.per_day", { amount: money(per_day_left, currency) }),
    carry &&
      t(carry > 0 ? "plan.budget.carried" : "plan.budget.overspent", { amount: money(Math.abs(carry), currency) }),
    inside && t("plan.budget.inside"),
    !covered && !problem && t("plan.budget.not_covered"),
  ];
  return remarks.filter(Boolean).join(" · ");
}

/** The amounts that add up to the spending that is projected for the month's end. */
function Pace({ line }: { line: BudgetLine }) {
  if (line.projected === null) return null;
  return (
    <Amounts
      lines={[
        [t("plan.budget.so_far"), line.spent],
        [t("plan.budget.pending"), line.pending],
        [t("plan.budget.still_due"), line.still_due],
        [t("plan.budget.to_come"), line.everyday_to_come],
      ]}
      total={[t("plan.budget.heading_for"), line.projected]}
    />
  );
}
