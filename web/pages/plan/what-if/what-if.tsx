import { Pencil, Plus, X } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useHousehold, useRecordName } from "../../../api/household.ts";
import { callTool, useRead, useTool } from "../../../api/queries.ts";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Loading, Problem } from "../../../ui/states.tsx";
import { useParameter } from "../../../ui/use-parameter.ts";
import { NoForecast } from "../forecast/forecast.tsx";
import { useDays } from "../use-days.tsx";
import { ChangeForm } from "./change-form.tsx";
import { CHANGE_TITLES, type Change, describe, MOST_CHANGES, parseChanges, plainRefusal } from "./changes.ts";
import { effectInWords } from "./effects.ts";
import { Outcome } from "./outcome.tsx";

export function WhatIf() {
  const { days, picker } = useDays();
  const [text, setText] = useParameter("changes");
  const changes = parseChanges(text);
  const query = useTool("what_if", { scenario: { days, changes } });
  const paths = useRead("read_daily_cash", { days, changes }).data?.paths;
  const keep = (next: Change[]) => setText(next.length > 0 ? JSON.stringify(next) : undefined);
  // A change that cannot be played is refused in its form, where it can be mended.
  const tryOut = async (next: Change[]) => {
    await callTool("what_if", { scenario: { days, changes: next } }).catch((error) =>
      Promise.reject(plainRefusal(error)),
    );
    keep(next);
  };
  const { data, error } = query;
  if (data && !data.baseline) return <NoForecast />;
  return (
    <>
      <div className="inline apart">
        {picker}
        <DialogButton
          title="Add a change"
          text="Add a change"
          icon={Plus}
          kind="primary"
          disabled={changes.length >= MOST_CHANGES}
        >
          <ChangeForm onSubmit={(change) => tryOut([...changes, change])} />
        </DialogButton>
      </div>
      <Card
        title="Your changes"
        lead={`Try up to ${MOST_CHANGES} at once. Nothing is stored, and the page's address keeps them.`}
        actions={
          changes.length > 0 && (
            <Button small kind="quiet" onClick={() => keep([])}>
              Clear
            </Button>
          )
        }
      >
        {changes.length === 0 ? (
          <Starters onSubmit={(change) => tryOut([change])} />
        ) : (
          <Changes {...{ changes, keep, tryOut }} result={query.isPlaceholderData ? undefined : data} />
        )}
      </Card>
      {error && <Problem error={plainRefusal(error)} />}
      {!error && (data ? <Outcome result={data} paths={paths} /> : <Loading lines={8} />)}
      <Notes warnings={data?.warnings ?? []} />
    </>
  );
}

function Starters({ onSubmit }: { onSubmit(change: Change): Promise<void> }) {
  return (
    <div className="inline">
      {(Object.keys(CHANGE_TITLES) as Change["type"][]).map((type) => (
        <DialogButton key={type} small title="Add a change" text={CHANGE_TITLES[type]}>
          <ChangeForm type={type} onSubmit={onSubmit} />
        </DialogButton>
      ))}
    </div>
  );
}

interface ChangesProps {
  changes: Change[];
  result?: ToolResult<"what_if">;
  keep(changes: Change[]): void;
  tryOut(changes: Change[]): Promise<void>;
}

function Changes({ changes, result, keep, tryOut }: ChangesProps) {
  const household = useHousehold();
  const recordName = useRecordName();
  const currency = result?.currency ?? household.currency;
  const rows = changes.map((change, index) => {
    const effect = result?.changes[index];
    const title = describe(
      change,
      currency,
      change.type === "prepay_loan" ? recordName("liabilities", change.liability) : effect?.label,
    );
    const actions = (
      <>
        <DialogButton small kind="quiet" icon={Pencil} aria-label={`Edit: ${title}`} title="Edit the change">
          <ChangeForm type={change.type} before={change} onSubmit={(next) => tryOut(changes.with(index, next))} />
        </DialogButton>
        <Button
          small
          kind="quiet"
          icon={X}
          aria-label={`Remove: ${title}`}
          onClick={() => keep(changes.toSpliced(index, 1))}
        />
      </>
    );
    return <Row key={index} title={title} detail={effect && effectInWords(effect, currency)} actions={actions} />;
  });
  return <List>{rows}</List>;
}
