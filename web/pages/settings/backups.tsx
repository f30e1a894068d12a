import { Archive, FolderOpen, KeyRound } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { describeHoldings } from "../../../shared/base/text/holdings.ts";
import { act, useRead } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { number } from "../../format/figures.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { Dialog, DialogButton } from "../../ui/dialog.tsx";
import { CheckField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout, Empty, Loaded } from "../../ui/states.tsx";
import { toast, toastError } from "../../ui/toast.tsx";

type Status = ActionResult<"read_backups">;

export default function BackupSettings() {
  return (
    <Loaded query={useRead("read_backups", {})} lines={6}>
      {(status) => (
        <>
          <SetUp status={status} />
          <Stored status={status} />
        </>
      )}
    </Loaded>
  );
}

function SetUp({ status: { folder, daily, isReachable, sharesDisk, isKeySeen, isRemote } }: { status: Status }) {
  const [key, setKey] = useState<string>();
  const showKey = async () => setKey((await act("reveal_recovery_key", {})).key);
  const choose = async (typed: string) => {
    await act("choose_backup_folder", { folder: typed });
    if (isKeySeen) toast("Backed up and verified.");
    else await showKey();
  };
  return (
    <Card title="Backups" lead="One encrypted file holds your transactions, your records and their history.">
      <p>
        They go to <code>{folder}</code>
      </p>
      {!isReachable && <Callout tone="bad">That folder is not there. Plug its disk in, or choose another.</Callout>}
      {sharesDisk && (
        <Callout tone="warn">
          That is the disk that holds your data, so one failure would take both. Choose a folder on another disk, or one
          that is synced elsewhere.
        </Callout>
      )}
      {!isKeySeen && (
        <Callout tone="warn">
          You have not seen your recovery key yet. Without it, no other computer can open a backup.
        </Callout>
      )}
      <CheckField
        label="Make one each day"
        hint="The last of each recent day, week and month is kept, and any that holds more than later ones."
        defaultChecked={daily}
        onChange={({ target }) => act("set_daily_backups", { on: target.checked }).catch(toastError)}
      />
      {isRemote ? (
        <p className="quiet small">The folder and the recovery key are looked after on the computer itself.</p>
      ) : (
        <div className="inline">
          <DialogButton icon={FolderOpen} text="Choose a folder" title="Where backups go">
            <Form submit="Back up there" onSubmit={(values) => choose(values.text("folder"))}>
              <TextField
                label="Folder"
                name="folder"
                defaultValue={folder}
                required
                hint="Its whole path. It is made if it is new."
              />
            </Form>
          </DialogButton>
          <Button icon={KeyRound} onClick={showKey}>
            Show the recovery key
          </Button>
        </div>
      )}
      {key && (
        <Dialog title="Your recovery key" onClose={() => setKey(undefined)}>
          <p>
            It opens your backups on another computer. Keep it away from this one: on paper, or in a password manager.
          </p>
          <Copyable what="the recovery key" text={key} />
        </Dialog>
      )}
    </Card>
  );
}

function Stored({ status: { folder, backups } }: { status: Status }) {
  const backUp = (
    <Button small onClick={() => act("back_up_now", {}).then(() => toast("Backed up and verified."))}>
      Back up now
    </Button>
  );
  return (
    <Card title="In the folder" actions={backUp}>
      {backups.length === 0 && <Empty icon={Archive} title="No backup yet" />}
      <List>
        {backups.map(({ name, at, bytes, isDaily, isFuture, isOffered, holds }) => (
          <Row
            key={name}
            title={isOffered ? `${moment(at)} · The one to restore after a loss` : moment(at)}
            detail={[
              holds ? describeHoldings(holds) : "Needs the recovery key or passphrase that it was made with",
              `${number(bytes / 1e6)} MB`,
              !isDaily && "Kept until you delete it",
              isFuture && "Dated in the future",
            ]
              .filter(Boolean)
              .join(" · ")}
            actions={
              <DialogButton small text="Restore" title="Restore this backup">
                <p>Stop Household Coach, run this in a terminal, then start it again. What it replaces is kept.</p>
                <Copyable what="the command" text={`coach restore ${quoted(`${folder}/${name}`)}`} />
              </DialogButton>
            }
          />
        ))}
      </List>
    </Card>
  );
}

// In single quotes, PowerShell and the Unix shells expand nothing. They differ only on a quote inside.
function quoted(path: string): string {
  return `'${path.replaceAll("'", path.startsWith("/") ? String.raw`'\''` : "''")}'`;
}
