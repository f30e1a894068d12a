import { ArchiveRestore } from "lucide-react";
import { useState } from "react";
import { uploadOf } from "../../api/files.ts";
import { read } from "../../api/queries.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import type { Restored } from "./restored.tsx";

const PIECE_BYTES = 4 * 1024 * 1024;

/** Moving house: brings a backup into a home that has no data yet. */
export function RestoreCard({ onRestored }: { onRestored(restored: Restored): void }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Card title="Moving from another computer?" lead="Bring everything along with a backup and its recovery key.">
      <div className="inline">
        <Button icon={ArchiveRestore} onClick={() => setOpen(true)}>
          Restore a backup
        </Button>
      </div>
      {isOpen && (
        <Dialog title="Restore a backup" onClose={() => setOpen(false)}>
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
        setProgress(`Reading the file: ${Math.round((100 * offset) / (size || 1))}%`);
        const { base64 } = await uploadOf(new File([file.slice(offset, offset + PIECE_BYTES)], name));
        await read("upload_backup_piece", { size, offset, base64 });
      }
      setProgress("Checking and restoring…");
      // Untrimmed: a passphrase may end in a space.
      onRestored(await read("restore_backup", { name, secret: values.all("secret").join() }));
    } finally {
      setProgress("");
    }
  };
  return (
    <Form submit="Restore" staysOpen onSubmit={restore}>
      <TextField
        label="Backup file"
        hint="Its name starts with coach- and ends in .age."
        type="file"
        required
        onChange={({ target }) => setFile(target.files?.[0])}
      />
      <TextField label="Recovery key or passphrase" name="secret" type="password" autoComplete="off" required />
      {progress && (
        <p className="quiet small" role="status">
          {progress}
        </p>
      )}
    </Form>
  );
}
