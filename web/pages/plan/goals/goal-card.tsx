import { Pencil } from "lucide-react";
import type { ActionResult, ToolResult } from "../../../../functions/api-types.ts";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { useRecordName } from "../../../api/household.ts";
import { day, month } from "../../../format/dates.ts";
import { count, money, percent } from "../../../format/figures.ts";
import { label } from "../../../format/labels.ts";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Badge, Facts, Meter, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Callout } from "../../../ui/states.tsx";
import { GoalForm } from "./goal-form.tsx";

type Goal = ToolResult<"goals">["goals"][number];

const STATUSES = {
  achieved: ["Reached", "good"],
  on_track: ["On track", "good"],
  behind: ["Behind", "warn"],
  overdue: ["Past its date", "bad"],
  no_pace: ["No pace yet", undefined],
  no_data: ["Not known", undefined],
} as const;

const PROBLEMS = {
  unknown_asset: "Its asset is no longer recorded. Choose another.",
  unknown_value: "Its asset has no value. Give it one under Wealth.",
  unknown_account: "Its account no longer exists. Choose another.",
  unknown_balance: "Its account's balance is not known. Set it under Settings.",
  debt_account: "Its account holds a debt, not savings. Choose another.",
};

export function GoalCard({ goal, stored }: { goal: Goal; stored?: ActionResult<"read_goals"> }) {
  const recordName = useRecordName();
  const { currency, saved, target, progress_pct, pace, finish_date, target_date, remaining } = goal;
  const titleOf = (id: string) => stored?.goals.find((each) => each.id === id)?.title ?? label(id);
  const own = stored?.goals.find(({ id }) => id === goal.id);
  const title = goal.title ?? label(goal.id);
  const [text, tone] = goal.status === "no_pace" && pace ? (["Not growing", "warn"] as const) : STATUSES[goal.status];
  const advice = adviceOn(goal);
  const actions = (
    <>
      <Badge tone={tone}>{text}</Badge>
      <DialogButton small kind="quiet" icon={Pencil} aria-label={`Edit ${title}`} title="Edit the goal" disabled={!own}>
        <GoalForm goal={own} assets={stored?.assets ?? []} />
      </DialogButton>
    </>
  );
  return (
    <Card
      title={title}
      lead={
        goal.account ?? (goal.asset ? recordName("assets", goal.asset) : `Payments tagged “${label(goal.tag ?? "")}”`)
      }
      actions={actions}
    >
      <Stats>
        <Stat label="Saved" note={goal.as_of && `On ${day(goal.as_of)}`}>
          <Money value={saved} currency={currency} />
        </Stat>
        <Stat label="Target" note={progress_pct !== null && `${percent(progress_pct, { decimals: 0 })} done`}>
          <Money value={target} currency={currency} />
        </Stat>
      </Stats>
      <Meter value={saved ?? 0} max={target} color={tone === "good" || !tone ? undefined : "var(--gold)"} />
      <Facts
        lines={[
          remaining ? ["To go", money(remaining, currency)] : null,
          pace && [
            pace.basis === "planned" ? "Planned pace" : `Pace over ${count(pace.months ?? 0, "month")}`,
            `${money(pace.monthly, currency)} a month`,
          ],
          goal.status !== "achieved" && finish_date !== null && ["Reached at that pace", month(monthOf(finish_date))],
          target_date !== null && ["Wanted by", day(target_date)],
          goal.shares_source_with.length > 0 && [
            "Shared, soonest date first, with",
            goal.shares_source_with.map(titleOf).join(", "),
          ],
          goal.needed_first > 0 && ["The goals before it still need", money(goal.needed_first, currency)],
        ]}
      />
      {advice && <Callout tone={tone && "warn"}>{advice}</Callout>}
      {own?.note && <p className="quiet small">{own.note}</p>}
    </Card>
  );
}

function adviceOn({ problem, status, pace, required_monthly, extra_monthly, currency }: Goal): string | null {
  if (problem) return PROBLEMS[problem];
  if (required_monthly && (extra_monthly || !pace)) {
    const more = extra_monthly && pace ? `, which is ${money(extra_monthly, currency)} more than now` : "";
    return `Finishing on time takes ${money(required_monthly, currency)} a month${more}.`;
  }
  if (status !== "no_pace") return null;
  return pace
    ? "It is not growing enough for a finish to be in sight."
    : "Say what you plan to add each month, to see when you will get there.";
}
