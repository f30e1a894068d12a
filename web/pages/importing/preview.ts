import type { ActionArguments, ActionResult } from "../../../functions/api-types.ts";
import { uploadOf } from "../../api/files.ts";
import { read } from "../../api/queries.ts";

type Sent = ActionArguments<"upload_preview">["files"][number];
export type Answers = NonNullable<Sent["answers"]>;
export type Change = NonNullable<Sent["changes"]>[string];

/** A dropped file, with what the user has said of it and of its accounts. */
export interface Upload {
  id: number;
  file: File;
  answers: Answers;
  changes: Record<number, Change>;
}

export type Preview = Awaited<ReturnType<typeof previewOf>>;
/** What came of one file: a report, a question or a problem. */
export type Outcome = Preview["files"][number];
export type Report = NonNullable<Outcome["report"]>;
export type Question = NonNullable<Outcome["question"]>;
/** An account that the files reach. */
export type Found = Preview["accounts"][number];

const NOTHING: ActionResult<"upload_preview"> = { currency: undefined, files: [], accounts: [] };

/** What importing some files would do, with the files in the order in which they must go. */
export async function previewOf(uploads: Upload[], currency: string | undefined) {
  const contents = await Promise.all(uploads.map(({ file }) => uploadOf(file).catch((error: Error) => error)));
  const readable = uploads.flatMap((upload, at) => {
    const content = contents[at];
    return content && !(content instanceof Error) ? { upload, content } : [];
  });
  const sent = readable.map(({ upload: { answers, changes }, content }) => ({ file: content, answers, changes }));
  const result = sent.length > 0 ? await read("upload_preview", { files: sent, currency }) : NOTHING;

  const uploadAt = (file: number) => readable[file]?.upload as Upload;
  const unread = uploads.flatMap((upload, at) => {
    const content = contents[at];
    return content instanceof Error ? { upload, report: null, question: null, problem: content.message } : [];
  });
  return {
    uploads,
    chosenCurrency: currency,
    currency: result.currency,
    files: [...result.files.map(({ file, ...outcome }) => ({ ...outcome, upload: uploadAt(file) })), ...unread],
    accounts: result.accounts.map(({ parts, ...account }) => {
      const own = parts.map(({ file, ...part }) => ({ ...part, id: uploadAt(file).id }));
      return { ...account, parts: own, source: own[0] as (typeof own)[number] };
    }),
  };
}
