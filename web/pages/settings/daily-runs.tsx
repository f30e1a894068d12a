import { CalendarClock, CircleAlert, CircleCheck, CircleMinus, Play, TriangleAlert } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { day, moment } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Emblem } from "../../ui/category.tsx";
import { SelectField } from "../../ui/fields.tsx";
import { Badge } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty } from "../../ui/states.tsx";
import { useParameter } from "../../ui/use-parameter.ts";

export type Schedule = ActionResult<"read_daily_runs">;
type Run = Schedule["runs"][number];

const POLL_MS = 1000;

const TONES = { ok: "good", failed: "bad", running: "accent", interrupted: "warn" } as const;

const STEP_LOOKS = {
  ok: { icon: CircleCheck, color: "var(--green)" },
  skipped: { icon: CircleMinus, color: "var(--grey)" },
  warning: { icon: TriangleAlert, color: "var(--gold)" },
  failed: { icon: CircleAlert, color: "var(--red)" },
};

/** One run step by step, the latest unless another is chosen, and the button that starts one. */
export function RunsCard(schedule: Schedule) {
  const { runs } = schedule;
  const [chosen, choose] = useParameter("run");
  const [isAsked, setAsked] = useState(false);
  const isRunning = isAsked || runs[0]?.state === "running";
  // The page reads the same query, so this keeps `schedule` fresh during a run.
  useRead("read_daily_runs", {}, { enabled: isRunning, everyMs: POLL_MS });

  const runNow = () => {
    choose(undefined);
    setAsked(true);
    return act("run_daily_now", {}).finally(() => setAsked(false));
  };
  const button = (
    <Button kind="primary" icon={Play} busy={isRunning} onClick={() => isRunning || runNow()}>
      {t("alerts.run.now")}
    </Button>
  );
  const run = runs.find(({ id }) => String(id) === chosen) ?? runs[0];
  return (
    <Card title={t("alerts.run.title")} lead={whatIsNext(schedule)} actions={button}>
      {run ? (
        <>
          <div className="inline apart">
            <SelectField
              bare
              label={t("alerts.run.which")}
              value={run.id}
              choices={runs.map(({ id, startedAt, state }) => [
                String(id),
                t("alerts.run.choice", { when: moment(startedAt), state }),
              ])}
              onChange={({ target }) => choose(target.value)}
            />
            <Badge tone={TONES[run.state]}>{t(`alerts.run.${run.state}`)}</Badge>
          </div>
          <Steps {...run} />
        </>
      ) : (
        <Empty icon={CalendarClock} title={t("alerts.run.none")}>
          {t("alerts.run.none_hint")}
        </Empty>
      )}
    </Card>
  );
}

function Steps({ steps }: Run) {
  return (
    <List>
      {steps.map(({ name, title, status, summary }) => {
        const value = <span className="quiet small">{t(`alerts.step.${status}`)}</span>;
        return (
          <Row key={name} icon={<Emblem {...STEP_LOOKS[status]} />} title={title} detail={summary} value={value} />
        );
      })}
    </List>
  );
}

function whatIsNext({ enabled, isDue, nextDay, hour }: Schedule): string {
  if (!enabled) return t("alerts.run.off");
  return isDue ? t("alerts.run.due") : t("alerts.run.next", { date: day(nextDay, "weekday"), hour });
}
