import { Target } from "lucide-react";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { useRecordName } from "../../../api/household.ts";
import { useTool } from "../../../api/queries.ts";
import { day, month } from "../../../format/dates.ts";
import { money, percent } from "../../../format/figures.ts";
import { label } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { EmptyCard } from "../../../ui/cards.tsx";
import { Badge, Facts, Meter, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Callout, Loaded } from "../../../ui/states.tsx";
import { AddButton, EditButton } from "../buttons.tsx";
import { type Goal, GoalForm, titleOf } from "./goal-form.tsx";

const TONES = {
  achieved: "good",
  on_track: "good",
  behind: "warn",
  not_growing: "warn",
  overdue: "bad",
  no_pace: undefined,
  no_data: undefined,
} as const;

export function Goals() {
  return (
    <>
      <div className="inline apart">
        <p className="quiet">{t("plan.goal.lead")}</p>
        <AddButton title={t("plan.goal.add")}>
          <GoalForm />
        </AddButton>
      </div>
      <Loaded query={useTool("goals", {})}>
        {({ goals, warnings }) => (
          <>
            {goals.length === 0 && (
              <EmptyCard icon={Target} title={t("plan.goal.none")} hint={t("plan.goal.none_hint")} />
            )}
            <div className="columns">
              {goals.map((goal) => (
                <GoalCard key={goal.id} goal={goal} all={goals} />
              ))}
            </div>
            <Notes warnings={warnings} except={["no_goals", "no_data", "goals_share_source"]} />
          </>
        )}
      </Loaded>
    </>
  );
}

function GoalCard({ goal, all }: { goal: Goal; all: Goal[] }) {
  const recordName = useRecordName();
  const { currency, saved, target, progress_pct, pace, finish_date, target_date, remaining, asset } = goal;
  const title = titleOf(goal);
  const sharing = goal.shares_source_with.flatMap((id) => all.filter((other) => other.id === id).map(titleOf));
  const status = goal.status === "no_pace" && pace ? "not_growing" : goal.status;
  const tone = TONES[status];
  const source = asset ? recordName("assets", asset) : t("plan.goal.tagged", { tag: label(goal.tag ?? "") });
  const advice = adviceOn(goal);
  const actions = (
    <>
      <Badge tone={tone}>{t(`plan.goal.${status}`)}</Badge>
      <EditButton aria-label={t("plan.goal.edit_named", { title })} title={t("plan.goal.edit")}>
        <GoalForm goal={goal} />
      </EditButton>
    </>
  );
  return (
    <Card title={title} lead={goal.account ?? source} actions={actions}>
      <Stats>
        <Stat label={t("plan.goal.so_far")} note={goal.as_of && t("plan.on_day", { date: day(goal.as_of) })}>
          <Money value={saved} currency={currency} />
        </Stat>
        <Stat
          label={t("plan.goal.target")}
          note={progress_pct !== null && t("plan.goal.done", { share: percent(progress_pct, { decimals: 0 }) })}
        >
          <Money value={target} currency={currency} />
        </Stat>
      </Stats>
      <Meter value={saved ?? 0} max={target} color={tone === "good" || !tone ? undefined : "var(--gold)"} />
      <Facts
        lines={[
          remaining ? [t("plan.goal.remaining"), money(remaining, currency)] : null,
          pace && [
            t("plan.goal.pace", { basis: pace.basis, months: pace.months ?? 0 }),
            t("plan.a_month", { amount: money(pace.monthly, currency) }),
          ],
          goal.status !== "achieved" && finish_date !== null && [t("plan.goal.finish"), month(monthOf(finish_date))],
          target_date !== null && [t("plan.goal.wanted_by"), day(target_date)],
          sharing.length > 0 && [t("plan.goal.shared"), sharing.join(", ")],
          goal.needed_first > 0 && [t("plan.goal.needed_first"), money(goal.needed_first, currency)],
        ]}
      />
      {advice && <Callout tone={tone && "warn"}>{advice}</Callout>}
      {goal.stated.note && <p className="quiet small">{goal.stated.note}</p>}
    </Card>
  );
}

function adviceOn({ problem, status, pace, required_monthly, extra_monthly, currency }: Goal): string | null {
  if (problem) return t(`plan.goal.${problem}`);
  if (required_monthly && (extra_monthly || !pace)) {
    const amounts = { amount: money(required_monthly, currency), more: money(extra_monthly ?? 0, currency) };
    return t(pace ? "plan.goal.takes_more" : "plan.goal.takes", amounts);
  }
  if (status !== "no_pace") return null;
  return pace ? t("plan.goal.no_finish") : t("plan.goal.give_pace");
}
