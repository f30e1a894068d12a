import { Archive, FolderOpen, KeyRound } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { number } from "../../format/figures.ts";
import { rich, t } from "../../messages/text.ts";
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
          <SetUp {...status} />
          <Stored {...status} />
        </>
      )}
    </Loaded>
  );
}

function SetUp({ folder, daily, isReachable, sharesDisk, isKeySeen, isRemote }: Status) {
  const [key, setKey] = useState<string>();
  const showKey = async () => setKey((await act("reveal_recovery_key", {})).key);
  const choose = async (typed: string) => {
    await act("choose_backup_folder", { folder: typed });
    if (isKeySeen) toast(t("settings.backed_up"));
    else await showKey();
  };
  return (
    <Card title={t("settings.tab.backups")} lead={t("settings.backups_lead")}>
      <p>{rich("settings.backups_go_to", { folder: <code>{folder}</code> })}</p>
      {!isReachable && <Callout tone="bad">{t("settings.folder_missing")}</Callout>}
      {sharesDisk && <Callout tone="warn">{t("settings.same_disk")}</Callout>}
      {!isKeySeen && <Callout tone="warn">{t("settings.key_unseen")}</Callout>}
      <CheckField
        label={t("settings.daily")}
        hint={t("settings.daily_hint")}
        defaultChecked={daily}
        onChange={({ target }) => act("set_daily_backups", { on: target.checked }).catch(toastError)}
      />
      {isRemote ? (
        <p className="quiet small">{t("settings.at_computer")}</p>
      ) : (
        <div className="inline">
          <DialogButton icon={FolderOpen} text={t("common.choose_folder")} title={t("settings.where")}>
            <Form submit={t("settings.back_up_there")} onSubmit={(values) => choose(values.text("folder"))}>
              <TextField
                label={t("settings.folder")}
                name="folder"
                defaultValue={folder}
                required
                hint={t("settings.folder_hint")}
              />
            </Form>
          </DialogButton>
          <Button icon={KeyRound} onClick={showKey}>
            {t("settings.show_key")}
          </Button>
        </div>
      )}
      {key && (
        <Dialog title={t("settings.key")} onClose={() => setKey(undefined)}>
          <p>{t("settings.key_advice")}</p>
          <Copyable what="key" text={key} />
        </Dialog>
      )}
    </Card>
  );
}

function Stored({ folder, backups }: Status) {
  const backUp = (
    <Button small onClick={() => act("back_up_now", {}).then(() => toast(t("settings.backed_up")))}>
      {t("settings.back_up_now")}
    </Button>
  );
  return (
    <Card title={t("settings.in_folder")} actions={backUp}>
      {backups.length === 0 && <Empty icon={Archive} title={t("settings.no_backup")} />}
      <List>
        {backups.map(({ name, at, bytes, isDaily, isFuture, isOffered, holds }) => (
          <Row
            key={name}
            title={isOffered ? t("settings.offered", { at: moment(at) }) : moment(at)}
            detail={[
              holds ? t("settings.holdings", holds) : t("settings.other_key"),
              t("settings.megabytes", { size: number(bytes / 1e6) }),
              !isDaily && t("settings.kept"),
              isFuture && t("settings.future"),
            ]
              .filter(Boolean)
              .join(" · ")}
            actions={
              <DialogButton small text={t("common.restore")} title={t("settings.restore")}>
                <p>{t("settings.restore_how")}</p>
                <Copyable text={`coach restore ${quoted(`${folder}/${name}`)}`} />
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
