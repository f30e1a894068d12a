import { useRef, useState } from "react";
import type { ActionArguments, ActionResult } from "../../../functions/api-types.ts";
import { uploadOf } from "../../api/files.ts";
import { act, read } from "../../api/queries.ts";

type Outcome = ActionResult<"upload_statement">;
export type Report = NonNullable<Outcome["report"]>;
export type Question = NonNullable<Outcome["question"]>;
export type Answers = NonNullable<ActionArguments<"upload_statement">["answers"]>;

export type UploadState =
  | { step: "working" }
  | { step: "question"; question: Question; thenImport: boolean }
  | { step: "read" | "imported"; report: Report }
  | { step: "failed"; error: unknown };

/** A dropped file on its way in: first read, then imported. */
export interface Upload {
  id: number;
  file: File;
  answers: Answers;
  /** The currency that it was shown in when the user chose to import it. */
  shownCurrency?: string;
  state: UploadState;
}

export type Uploads = ReturnType<typeof useUploads>;

/** The files that the user has dropped. They go one at a time, since each may make the account of the next. */
export function useUploads() {
  const [list, setList] = useState<Upload[]>([]);
  const line = useRef({ last: Promise.resolve(), nextId: 0 }).current;

  const send = (upload: Omit<Upload, "state">, isForReal: boolean) => {
    const show = (state: UploadState) =>
      setList((all) => all.map((other) => (other.id === upload.id ? { ...upload, state } : other)));
    show({ step: "working" });
    line.last = line.last.then(() => stateAfter(upload, isForReal)).then(show);
  };

  return {
    list,
    add(files: File[]) {
      const added = files.map((file): Upload => ({ id: line.nextId++, file, answers: {}, state: { step: "working" } }));
      setList((all) => [...all, ...added]);
      for (const upload of added) send(upload, false);
    },
    answer(upload: Upload, answers: Answers) {
      const thenImport = upload.state.step === "question" && upload.state.thenImport;
      send({ ...upload, answers: { ...upload.answers, ...answers } }, thenImport);
    },
    import(upload: Upload) {
      const { state } = upload;
      send({ ...upload, shownCurrency: state.step === "read" ? state.report.accounts[0]?.currency : undefined }, true);
    },
    remove: ({ id }: Upload) => setList((all) => all.filter((other) => other.id !== id)),
  };
}

async function stateAfter(
  { file, answers, shownCurrency }: Omit<Upload, "state">,
  isForReal: boolean,
): Promise<UploadState> {
  try {
    const args = { file: await uploadOf(file), answers, shown_currency: shownCurrency, dry_run: !isForReal };
    const { report, question } = await (isForReal ? act : read)("upload_statement", args);
    if (question) return { step: "question", question, thenImport: isForReal };
    return { step: isForReal ? "imported" : "read", report };
  } catch (error) {
    return { step: "failed", error };
  }
}
