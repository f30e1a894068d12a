import { History as HistoryIcon, Undo2 } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { classes } from "../../ui/classes.ts";
import { List, Row } from "../../ui/list.tsx";
import { Callout, Empty, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { useActorName } from "./actors.ts";
import { FieldChanges } from "./field-changes.tsx";
import styles from "./household.module.css";
import { placeOf } from "./kinds.ts";

type Change = ActionResult<"read_history">["changes"][number];

const PAGE = 25;
const FEW = 4;
// The only fields of these two files that the history shows. The rest is the app's own bookkeeping.
const TELLING: Record<string, RegExp> = {
  "open-questions.yaml": /\.(id|question|answer|status)$/,
  "documents.yaml": /\.(id|kind|for)$/,
};

export function History() {
  const [most, setMost] = useState(PAGE);
  return (
    <Card title={t("household.history")} lead={t("household.history_lead")}>
      <Loaded query={useRead("read_history", { most })}>
        {({ changes, total, is_on }) => (
          <>
            {!is_on && <Callout>{t("household.history_off")}</Callout>}
            {total === 0 && (
              <Empty icon={HistoryIcon} title={t("household.no_changes")}>
                {t("household.no_changes_help")}
              </Empty>
            )}
            <List>
              {changes.map((change) => (
                <ChangeRow key={change.id} change={change} canRevert={is_on} />
              ))}
            </List>
            {total > changes.length && <Button onClick={() => setMost(most + PAGE)}>{t("household.earlier")}</Button>}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function ChangeRow({ change, canRevert }: { change: Change; canRevert: boolean }) {
  const { id, date, kind, source, reason, files, proposedBy } = change;
  const actorOf = useActorName();
  const fields = change.fields.filter(({ file, path }) => TELLING[file]?.test(path) ?? true);
  const revert = () => act("revert_change", { id }).then(() => toast(t("household.reverted")));
  // The history holds no document's content, so it can neither bring one back nor delete it.
  const isRevertible = canRevert && kind !== "start" && files.length > 0 && !files.includes("documents.yaml");
  const listed = (
    <div className={classes("stack", styles.well)}>
      <FieldChanges fields={fields} />
    </div>
  );
  const by = kind !== "start" && t("household.by", { actor: actorOf(source) });
  const isReasonTold = reason && !proposedBy?.startsWith("doc-extract");
  return (
    <Row
      title={titleOf(change, actorOf(proposedBy))}
      detail={[moment(date), by, isReasonTold && `“${reason}”`].filter(Boolean).join(" · ")}
      actions={
        isRevertible && (
          <Button small icon={Undo2} onClick={revert}>
            {t("household.revert")}
          </Button>
        )
      }
    >
      {fields.length > FEW ? (
        <details className={styles.fold}>
          <summary>{t("household.details", { count: fields.length })}</summary>
          {listed}
        </details>
      ) : (
        fields.length > 0 && listed
      )}
    </Row>
  );
}

function titleOf({ kind, fields, files }: Change, proposer: string): string {
  if (kind !== "edit") return t("household.change", { kind, proposer });
  const places =
    fields.length > 0 ? fields.map(({ file, path }) => placeOf(file, path)) : files.map((file) => placeOf(file, ""));
  const sections = [...new Set(places.map(({ section }) => section))];
  const ids = fields.filter(({ path }) => /(^|\.)id$/.test(path));
  const allLack = (side: "before" | "after") => ids.length > 0 && ids.every((id) => id[side] === null);
  const verb = allLack("before") ? "added" : allLack("after") ? "removed" : "changed";
  return t("household.edit_title", { count: sections.length, section: sections[0] ?? "", verb });
}
