import { ArchiveRestore } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { uploadOf } from "../../api/files.ts";
import { read } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { rich, t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";

const PIECE_BYTES = 4 * 1024 * 1024;

/** Brings a backup into a home that has no data yet. */
export function RestoreCard({ onRestored }: { onRestored(restored: Restored): void }) {
  return (
    <Card title={t("welcome.moving")} lead={t("welcome.moving_lead")}>
      <div className="inline">
        <DialogButton icon={ArchiveRestore} text={t("welcome.restore")} title={t("welcome.restore")}>
          <RestoreForm onRestored={onRestored} />
        </DialogButton>
      </div>
    </Card>
  );
}

function RestoreForm({ onRestored }: { onRestored(restored: Restored): void }) {
  const [file, setFile] = useState<File>();
  const [progress, setProgress] = useState("");
  const restore = async (values: Values) => {
    if (!file) return;
    try {
      const { name, size } = file;
      for (let offset = 0; offset === 0 || offset < size; offset += PIECE_BYTES) {
        setProgress(t("welcome.reading", { percent: Math.round((100 * offset) / (size || 1)) }));
        const { base64 } = await uploadOf(new File([file.slice(offset, offset + PIECE_BYTES)], name));
        await read("upload_backup_piece", { size, offset, base64 });
      }
      setProgress(t("welcome.restoring"));
      // Untrimmed: a passphrase may end in a space.
      onRestored(await read("restore_backup", { name, secret: values.all("secret").join() }));
    } finally {
      setProgress("");
    }
  };
  return (
    <Form submit={t("common.restore")} staysOpen onSubmit={restore}>
      <TextField
        label={t("welcome.backup")}
        hint={t("welcome.backup_hint")}
        type="file"
        required
        onChange={({ target }) => setFile(target.files?.[0])}
      />
      <TextField label={t("welcome.secret")} name="secret" type="password" autoComplete="off" required />
      {progress && (
        <p className="quiet small" role="status">
          {progress}
        </p>
      )}
    </Form>
  );
}

export type Restored = ActionResult<"restore_backup">;

/** What a restore brought, and what has to be connected again. */
export function RestoredPage({ created, lost }: Restored) {
  const toDo = (["heldTokens", "devices", "clients"] as const).filter((kind) => lost[kind].length > 0);
  return (
    <Page title={t("welcome.back")} lead={t("welcome.back_lead", { created: moment(created) })}>
      <Card title={t("welcome.again")}>
        <p>{t("welcome.keys")}</p>
        {toDo.map((kind) => (
          <p key={kind}>{rich(`welcome.${kind}`, { names: <strong>{lost[kind].join(", ")}</strong> })}</p>
        ))}
        <div className="inline">
          <LinkButton kind="primary" to="/">
            {t("welcome.see")}
          </LinkButton>
        </div>
      </Card>
    </Page>
  );
}
