import { useState } from "react";
import { useHousehold, useMemberName } from "../../../api/household.ts";
import { money } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { CategoryIcon } from "../../../ui/category.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Badge, Meter, Money } from "../../../ui/figures.tsx";
import { Row } from "../../../ui/list.tsx";
import { BudgetForm, type BudgetLine, type StoredBudget } from "./budget-form.tsx";

const STATUSES = {
  over: { text: "Over", tone: "bad", color: "var(--red)" },
  at_risk: { text: "At risk", tone: "warn", color: "var(--gold)" },
  ok: { text: "On track", tone: "good", color: "var(--green)" },
  no_data: { text: "Not enough data", tone: undefined, color: "var(--grey)" },
} as const;

const PROBLEMS = {
  unknown_account: "Its account no longer exists",
  unknown_category: "Its category no longer exists",
  not_spending: "Its category is not spending",
};

interface Props {
  line: BudgetLine;
  stored?: StoredBudget;
  month: string;
  isRunning: boolean;
}

export function BudgetRow({ line, stored, month, isRunning }: Props) {
  const { category, status, spent, available, remaining, projected } = line;
  const [isOpen, setOpen] = useState(false);
  const { currency } = useHousehold();
  const owner = useMemberName()(line.owner);
  const name = [categoryLabel(category), line.owner && owner, line.account].filter(Boolean).join(" · ");
  const { text, tone, color } = STATUSES[status];
  const isUnknown = status === "no_data" && spent === 0;
  const behind = {
    category,
    month,
    owner: line.owner,
    account: line.account,
    flow: "spending",
    kind: "routine",
  } as const;
  const remarks = remarksOn(line, isRunning, currency);
  return (
    <>
      <Row
        icon={<CategoryIcon category={category} />}
        title={name}
        open={() => setOpen(true)}
        detail={
          isUnknown ? (
            <>
              Up to <Money value={available} />
            </>
          ) : (
            <>
              <Money value={spent} behind={spent === 0 ? undefined : behind} /> of <Money value={available} />
            </>
          )
        }
        value={
          !isUnknown && (
            <span className={remaining < 0 ? "bad" : undefined}>
              <Money value={Math.abs(remaining)} /> {remaining < 0 ? "over" : "left"}
            </span>
          )
        }
        valueDetail={<Badge tone={tone}>{status === "ok" && !isRunning ? "Kept" : text}</Badge>}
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
      </Row>
      {isOpen && stored && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          {isRunning && <Pace line={line} />}
          <BudgetForm existing={{ line, stored }} />
        </Dialog>
      )}
    </>
  );
}

function remarksOn(line: BudgetLine, isRunning: boolean, currency: string): string {
  const { problem, projected, per_day_left, rollover, covered, inside } = line;
  const carry = rollover?.carry ?? 0;
  const remarks = [
    problem && PROBLEMS[problem],
    isRunning && projected !== null && `Heading for about ${money(projected, currency, { whole: true })}`,
    per_day_left && `${money(per_day_left, currency)} a day to spend`,
    carry > 0 && `${money(carry, currency)} rolled over`,
    carry < 0 && `${money(-carry, currency)} overspent before`,
    inside && "Also in a wider budget",
    !covered && !problem && "Statements are missing, so more may have been spent",
  ];
  return remarks.filter(Boolean).join(" · ");
}

/** How the month's end is worked out. */
function Pace({ line }: { line: BudgetLine }) {
  if (line.projected === null) return null;
  return (
    <Amounts
      lines={[
        ["Spent so far", line.spent],
        ["Pending at the bank", line.pending],
        ["Regular payments still due", line.still_due],
        ["The other days, at this pace", line.everyday_to_come],
      ]}
      total={["Heading for", line.projected]}
    />
  );
}
