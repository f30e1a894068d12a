import { Undo2 } from "lucide-react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { act, useRead } from "../../api/queries.ts";
import { leaveDemo } from "../../api/session.ts";
import { days, moment } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { Importer } from "../importing/importer.tsx";
import { unreadableWords } from "../importing/receipt.tsx";
import { useUploads } from "../importing/use-uploads.ts";
import { ExportCard } from "./export.tsx";

export default function ImportSettings() {
  const { is_demo, accounts } = useHousehold();
  const uploads = useUploads();
  const leave = (
    <Button small onClick={() => leaveDemo("/settings/imports")}>
      {t("importing.own_files")}
    </Button>
  );
  return (
    <>
      {is_demo ? <Callout action={leave}>{t("importing.not_in_demo")}</Callout> : <Importer uploads={uploads} />}
      <Loaded query={useRead("list_imports", {})}>
        {({ files }) => files.length > 0 && <History files={files} />}
      </Loaded>
      {accounts.length > 0 && <ExportCard />}
    </>
  );
}

function History({ files }: ActionResult<"list_imports">) {
  return (
    <Card title={t("importing.history")} lead={t("importing.history_lead")}>
      <List>
        {files.map(({ id, file, accounts, read, unreadableLines, first, last, importedAt }) => (
          <Row
            key={id}
            title={file}
            detail={[accounts.join(", "), t("importing.rows", { rows: read }), first && last && days(first, last)]
              .filter(Boolean)
              .join(" · ")}
            value={<span className="quiet small wide-only">{moment(importedAt)}</span>}
            actions={
              <DialogButton small icon={Undo2} text={t("common.undo")} title={t("importing.take_back", { file })}>
                <UndoForm id={id} />
              </DialogButton>
            }
          >
            {unreadableLines.length > 0 && <p className="small warn">{unreadableWords(unreadableLines)}</p>}
          </Row>
        ))}
      </List>
    </Card>
  );
}

function UndoForm({ id }: { id: number }) {
  const undo = async (force: boolean) => {
    const { removed } = await act("undo_import", { id, force });
    toast(t("importing.removed", { removed }));
  };
  return (
    <Loaded query={useRead("undo_import", { id, dry_run: true }, { once: true })} lines={2}>
      {({ removed, kept, removedAccounts: names, lost }) => (
        <Form submit={t("importing.take_it_back")} danger onSubmit={() => undo(lost.length > 0)}>
          <p>{t("importing.removes", { removed, kept, emptied: names.length, accounts: names.join(", ") })}</p>
          {lost.length > 0 && (
            <Callout tone="warn">
              {t("importing.would_lose")}
              {lost.map((work) => (
                <p key={work}>– {work}</p>
              ))}
            </Callout>
          )}
        </Form>
      )}
    </Loaded>
  );
}
