import { ArchiveRestore } from "lucide-react";
import { useState } from "react";
import { uploadOf } from "../../api/files.ts";
import { read } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import type { Restored } from "./restored.tsx";

const PIECE_BYTES = 4 * 1024 * 1024;

/** Brings a backup into a home that has no data yet. */
export function RestoreCard({ onRestored }: { onRestored(restored: Restored): void }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Card title={t("welcome.moving")} lead={t("welcome.moving_lead")}>
      <div className="inline">
        <Button icon={ArchiveRestore} onClick={() => setOpen(true)}>
          {t("welcome.restore")}
        </Button>
      </div>
      {isOpen && (
        <Dialog title={t("welcome.restore")} onClose={() => setOpen(false)}>
          <RestoreForm onRestored={onRestored} />
        </Dialog>
      )}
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
