import { CalendarClock, CircleAlert, CircleCheck, CircleMinus, Play, TriangleAlert } from "lucide-react";
import { useEffect, useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, queries } from "../../api/queries.ts";
import { day, moment } from "../../format/dates.ts";
import { messageOf } from "../../format/sentences.ts";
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

const STATES = {
  ok: ["good", "Went well"],
  failed: ["bad", "A step failed"],
  running: ["accent", "Under way"],
  interrupted: ["warn", "Cut short"],
} as const;

const STEP_LOOKS = {
  ok: { icon: CircleCheck, color: "var(--green)", word: "Done" },
  skipped: { icon: CircleMinus, color: "var(--grey)", word: "Skipped" },
  warning: { icon: TriangleAlert, color: "var(--gold)", word: "Worth a look" },
  failed: { icon: CircleAlert, color: "var(--red)", word: "Failed" },
};

/** One run step by step, the latest unless another is chosen, and the button that starts one. */
export function RunsCard(schedule: Schedule) {
  const { runs } = schedule;
  const [chosen, choose] = useParameter("run");
  const [isAsked, setAsked] = useState(false);
  const isRunning = isAsked || runs[0]?.state === "running";
  useEffect(() => {
    if (!isRunning) return;
    const poll = () => queries.refetchQueries({ queryKey: ["actions/read_daily_runs"] }, { cancelRefetch: false });
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [isRunning]);

  const runNow = () => {
    choose(undefined);
    setAsked(true);
    return act("run_daily_now", {}).finally(() => setAsked(false));
  };
  const button = (
    <Button kind="primary" icon={Play} busy={isRunning} onClick={() => isRunning || runNow()}>
      Run now
    </Button>
  );
  const run = runs.find(({ id }) => String(id) === chosen) ?? runs[0];
  return (
    <Card title="The daily run" lead={whatIsNext(schedule)} actions={button}>
      {run ? (
        <>
          <div className="inline apart">
            <SelectField
              bare
              label="Which run"
              value={run.id}
              choices={runs.map(({ id, startedAt, state }) => [
                String(id),
                `${moment(startedAt)}${state === "failed" ? " (failed)" : ""}`,
              ])}
              onChange={({ target }) => choose(target.value)}
            />
            <Badge tone={STATES[run.state][0]}>{STATES[run.state][1]}</Badge>
          </div>
          <Steps {...run} />
        </>
      ) : (
        <Empty icon={CalendarClock} title="No run yet">
          Each day it syncs your banks, checks for alerts and makes a backup.
        </Empty>
      )}
    </Card>
  );
}

function Steps({ steps }: Run) {
  return (
    <List>
      {steps.map(({ name, title, status, summary }) => {
        const { word, ...look } = STEP_LOOKS[status];
        const value = <span className="quiet small">{word}</span>;
        return <Row key={name} icon={<Emblem {...look} />} title={title} detail={messageOf(summary)} value={value} />;
      })}
    </List>
  );
}

function whatIsNext({ enabled, isDue, nextDay, hour }: Schedule): string {
  if (!enabled) return "It does not run by itself.";
  return isDue
    ? "The next run comes within the hour."
    : `The next run is on ${day(nextDay, "weekday")}, from ${hour}:00.`;
}
