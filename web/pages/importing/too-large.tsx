import type { ReactNode } from "react";
import { UPLOAD_BYTES } from "../../../shared/actions/upload-limit.ts";
import { number } from "../../format/figures.ts";
import { Card } from "../../ui/card.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Problem } from "../../ui/states.tsx";
import { LeaveOut } from "./adjust.tsx";
import type { Uploads } from "./use-uploads.ts";

// Rounded up, so that a file just over the limit does not seem to meet it.
const megabytes = (bytes: number) => `${number(Math.ceil((bytes / 2 ** 20) * 10) / 10)} MB`;

/** A drop that is more than can be sent at once, with its files to leave out, the largest first. */
export function TooLarge({ uploads, actions }: { uploads: Uploads; actions: ReactNode }) {
  const list = uploads.list.toSorted((a, b) => b.file.size - a.file.size);
  const limit = megabytes(UPLOAD_BYTES);
  const problem = list.some(({ file }) => file.size > UPLOAD_BYTES)
    ? `A file may hold ${limit} here. Leave out what is larger and export it in shorter periods, or import it in a terminal with coach import.`
    : `One drop may hold ${limit}. Leave out some files, import the rest, then drop the others.`;
  return (
    <Card title="Too much to read at once" actions={actions}>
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
