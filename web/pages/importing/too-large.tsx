import type { ReactNode } from "react";
import { UPLOAD_BYTES } from "../../../shared/actions/upload-limit.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Problem } from "../../ui/states.tsx";
import { LeaveOut } from "./adjust.tsx";
import type { Uploads } from "./use-uploads.ts";

// Rounded up, so that a file just over the limit does not seem to meet it.
const megabytes = (bytes: number) => t("importing.megabytes", { size: Math.ceil((bytes / 2 ** 20) * 10) / 10 });

/** A drop that is more than can be sent at once, with its files to leave out, the largest first. */
export function TooLarge({ uploads, actions }: { uploads: Uploads; actions: ReactNode }) {
  const list = uploads.list.toSorted((a, b) => b.file.size - a.file.size);
  const isOneFile = list.some(({ file }) => file.size > UPLOAD_BYTES);
  const problem = t(isOneFile ? "importing.file_limit" : "importing.drop_limit", { limit: megabytes(UPLOAD_BYTES) });
  return (
    <Card title={t("importing.too_much")} actions={actions}>
      <Problem error={problem} />
      <List>
        {list.map((upload) => (
          <Row
            key={upload.id}
            title={upload.file.name}
            value={megabytes(upload.file.size)}
            actions={<LeaveOut {...{ upload, uploads }} />}
          />
        ))}
      </List>
    </Card>
  );
}
