import { X } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useHousehold, useRecordName } from "../../../api/household.ts";
import { callTool, useTool } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Loading, Problem } from "../../../ui/states.tsx";
import { useParameter } from "../../../ui/use-parameter.ts";
import { AddButton, EditButton } from "../buttons.tsx";
import { NoForecast } from "../forecast/forecast.tsx";
import { useDays } from "../use-days.ts";
import { ChangeForm } from "./change-form.tsx";
import { CHANGE_TYPES, type Change, describe, MOST_CHANGES, parseChanges } from "./changes.ts";
import { effectInWords } from "./effects.ts";
import { Outcome } from "./outcome.tsx";

export function WhatIf() {
  const [days, picker] = useDays();
  const [text, setText] = useParameter("changes");
  const changes = parseChanges(text);
  const query = useTool("what_if", { scenario: { days, changes }, daily: true });
  const keep = (next: Change[]) => setText(next.length > 0 ? JSON.stringify(next) : undefined);
  // Runs the scenario before keeping it, so that a refused change shows its error in the form that is still open.
  const tryOut = async (next: Change[]) => {
    await callTool("what_if", { scenario: { days, changes: next } });
    keep(next);
  };
  const { data, error } = query;
  if (data && !data.baseline) return <NoForecast />;
  return (
    <>
      <div className="inline apart">
        {picker}
        <AddButton title={t("plan.changes.add")} disabled={changes.length >= MOST_CHANGES}>
          <ChangeForm onSubmit={(change) => tryOut([...changes, change])} />
        </AddButton>
      </div>
      <Card
        title={t("plan.changes.title")}
        lead={t("plan.changes.lead", { most: MOST_CHANGES })}
        actions={
          changes.length > 0 && (
            <Button small kind="quiet" onClick={() => keep([])}>
              {t("plan.changes.clear")}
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
      {error && <Problem error={error} />}
      {!error && (data ? <Outcome result={data} /> : <Loading lines={8} />)}
      <Notes warnings={data?.warnings ?? []} />
    </>
  );
}

function Starters({ onSubmit }: { onSubmit(change: Change): Promise<void> }) {
  return (
    <div className="inline">
      {CHANGE_TYPES.map((type) => (
        <DialogButton key={type} small title={t("plan.changes.add")} text={t(`plan.change.${type}`)}>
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
    const name = change.type === "prepay_loan" ? recordName("liabilities", change.liability) : effect?.label;
    const title = describe(change, currency, name);
    const remove = () => keep(changes.toSpliced(index, 1));
    const actions = (
      <>
        <EditButton aria-label={t("plan.changes.edit_named", { title })} title={t("plan.changes.edit")}>
          <ChangeForm type={change.type} before={change} onSubmit={(next) => tryOut(changes.with(index, next))} />
        </EditButton>
        <Button small kind="quiet" icon={X} aria-label={t("plan.changes.remove_named", { title })} onClick={remove} />
      </>
    );
    return <Row key={index} title={title} detail={effect && effectInWords(effect, currency)} actions={actions} />;
  });
  return <List>{rows}</List>;
}
