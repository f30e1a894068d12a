import { Undo2 } from "lucide-react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { act, useRead } from "../../api/queries.ts";
import { leaveDemo } from "../../api/session.ts";
import { days, moment } from "../../format/dates.ts";
import { count } from "../../format/figures.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { Importer } from "../importing/importer.tsx";
import { unreadableWords } from "../importing/skipped.ts";
import { useUploads } from "../importing/use-uploads.ts";
import { ExportCard } from "./export.tsx";

export default function ImportSettings() {
  const { is_demo, accounts } = useHousehold();
  const uploads = useUploads();
  const leave = (
    <Button small onClick={() => leaveDemo("/settings/imports")}>
      Add my own files
    </Button>
  );
  return (
    <>
      {is_demo ? (
        <Callout action={leave}>Your own files go with your own data, outside the demo.</Callout>
      ) : (
        <Importer uploads={uploads} />
      )}
      <Loaded query={useRead("list_imports", {})}>
        {({ files }) => files.length > 0 && <History files={files} />}
      </Loaded>
      {accounts.length > 0 && <ExportCard />}
    </>
  );
}

function History({ files }: ActionResult<"list_imports">) {
  return (
    <Card title="Imported files" lead="A file that overlaps another adds only what is new.">
      <List>
        {files.map(({ id, file, accounts, read, unreadableLines, first, last, importedAt }) => (
          <Row
            key={id}
            title={file}
            detail={[accounts.join(", "), count(read, "row"), first && last && days(first, last)]
              .filter(Boolean)
              .join(" · ")}
            value={<span className="quiet small wide-only">{moment(importedAt)}</span>}
            actions={
              <DialogButton small icon={Undo2} text="Undo" title={`Take back ${file}`}>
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
    toast(`${count(removed, "transaction")} removed.`);
  };
  return (
    <Loaded query={useRead("undo_import", { id, dry_run: true }, { once: true })} lines={2}>
      {({ removed, kept, removedAccounts, lost }) => (
        <Form submit="Take it back" danger onSubmit={() => undo(lost.length > 0)}>
          <p>
            This removes {count(removed, "transaction")}
            {removedAccounts.length > 0 && `, and with them ${removedAccounts.join(", ")}`}.
            {kept > 0 && ` It keeps ${count(kept, "transaction")} that other files show too.`}
          </p>
          {lost.length > 0 && (
            <Callout tone="warn">
              You would lose:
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
