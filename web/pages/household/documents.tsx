import { Download, FileText, Paperclip, Sparkles, Trash2, Upload } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { download, uploadOf } from "../../api/files.ts";
import { act, read, useRead } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { number } from "../../format/figures.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Emblem } from "../../ui/category.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { FieldRow, SelectField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { Extraction } from "./extraction.tsx";
import styles from "./household.module.css";
import { useSubjects } from "./subjects.ts";

type Stored = ActionResult<"read_documents">[number];

const LARGEST_MB = 25;
const DOCUMENT_KINDS: Record<Stored["kind"], string> = {
  loan: "Loan offer",
  contract: "Contract",
  insurance: "Insurance policy",
  statement: "Statement",
  other: "Other document",
};

export function Documents() {
  const add = (
    <DialogButton small icon={Upload} text="Add a document" title="Add a document">
      <UploadForm />
    </DialogButton>
  );
  return (
    <Card
      title="Documents"
      className={styles.wordy}
      lead="Kept on this machine, without their file names, which often hold yours."
      actions={add}
    >
      <Loaded query={useRead("read_documents", {})}>
        {(documents) =>
          documents.length === 0 ? (
            <Empty icon={Paperclip} title="No documents yet">
              Keep a loan offer or a contract here. A model can then copy its figures into a proposal, from a text with
              the names taken out.
            </Empty>
          ) : (
            <List>
              {documents.toReversed().map((document) => (
                <DocumentRow key={document.id} document={document} />
              ))}
            </List>
          )
        }
      </Loaded>
    </Card>
  );
}

function UploadForm() {
  const [file, setFile] = useState<File>();
  const subjects = useSubjects();
  const upload = async (values: Values) => {
    if (!file) return;
    if (file.size > LARGEST_MB * 2 ** 20)
      throw new Error(`This file is over ${LARGEST_MB} MB. Save the pages that matter as a smaller one.`);
    const about = subjects.find(({ key }) => key === values.text("for"));
    await act("upload_document", {
      file: await uploadOf(file),
      kind: values.text("kind") as Stored["kind"],
      for: about?.id,
    }).catch((error) => {
      throw error.code === "duplicate_document" ? new Error("This file is already among your documents.") : error;
    });
    toast("Document added.");
  };
  return (
    <Form submit="Add" onSubmit={upload}>
      <TextField
        type="file"
        label="File"
        required
        hint="A PDF or a text can be read. A photo or a scan is only kept."
        onChange={({ target }) => setFile(target.files?.[0])}
      />
      <FieldRow>
        <SelectField name="kind" label="Kind" choices={Object.entries(DOCUMENT_KINDS)} />
        <SelectField name="for" label="About" choices={subjects.map(({ key, name }) => [key, name])}>
          <option value="">Nothing recorded</option>
        </SelectField>
      </FieldRow>
    </Form>
  );
}

function DocumentRow({ document }: { document: Stored }) {
  const { id, kind, added, size, filename, mime } = document;
  const subject = useSubjects().find((each) => each.id === document.for);
  const title = DOCUMENT_KINDS[kind];
  const save = async () => {
    const { base64 } = await read("download_document", { id });
    download(
      filename,
      Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
      "application/octet-stream",
    );
  };
  return (
    <Row
      icon={<Emblem icon={FileText} color="var(--blue)" />}
      title={title}
      detail={[subject?.name, `Added ${day(added)}`, `${number(Math.ceil(size / 1024))} kB`]
        .filter(Boolean)
        .join(" · ")}
      actions={
        <>
          {(mime === "application/pdf" || mime === "text/plain") && (
            <DialogButton small icon={Sparkles} shape="wide" text="Read its figures" title="Read its figures">
              <Extraction
                id={id}
                subject={subject?.key}
                into={kind === "loan" ? "liabilities" : kind === "statement" ? "assets" : "contracts"}
              />
            </DialogButton>
          )}
          <Button small kind="quiet" icon={Download} aria-label="Download" onClick={save} />
          <DialogButton small kind="quiet" icon={Trash2} aria-label="Delete" title="Delete this document?">
            <Form danger submit="Delete" onSubmit={() => act("remove_document", { id }).then(() => toast("Deleted."))}>
              <p>The copy kept here is deleted for good. Your own file, and the figures read from it, stay.</p>
            </Form>
          </DialogButton>
        </>
      }
    />
  );
}
