import { Download, FileText, Paperclip, Sparkles, Upload } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { download, uploadOf } from "../../api/files.ts";
import { act, read, useRead } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { BinButton } from "../../ui/bin-button.tsx";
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
const DOCUMENT_KINDS: Stored["kind"][] = ["loan", "contract", "insurance", "statement", "other"];
const titleOf = (kind: string) => t("household.document_kind", { kind });

export function Documents() {
  const add = (
    <DialogButton small icon={Upload} text={t("household.add_document")} title={t("household.add_document")}>
      <UploadForm />
    </DialogButton>
  );
  return (
    <Card title={t("household.documents")} className={styles.wordy} lead={t("household.documents_lead")} actions={add}>
      <Loaded query={useRead("read_documents", {})}>
        {(documents) =>
          documents.length === 0 ? (
            <Empty icon={Paperclip} title={t("household.no_documents")}>
              {t("household.no_documents_help")}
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
    if (file.size > LARGEST_MB * 2 ** 20) throw new Error(t("household.file_too_large", { most: LARGEST_MB }));
    const about = subjects.find(({ key }) => key === values.text("for"));
    await act("upload_document", { file: await uploadOf(file), kind: values.text("kind"), for: about?.id });
    toast(t("household.document_added"));
  };
  return (
    <Form submit={t("common.add")} onSubmit={upload}>
      <TextField
        type="file"
        label={t("household.document_file")}
        required
        hint={t("household.document_hint")}
        onChange={({ target }) => setFile(target.files?.[0])}
      />
      <FieldRow>
        <SelectField
          name="kind"
          label={t("household.field.kind")}
          choices={DOCUMENT_KINDS.map((kind) => [kind, titleOf(kind)])}
        />
        <SelectField name="for" label={t("household.field.for")} choices={subjects.map(({ key, name }) => [key, name])}>
          <option value="">{t("household.about_nothing")}</option>
        </SelectField>
      </FieldRow>
    </Form>
  );
}

function DocumentRow({ document }: { document: Stored }) {
  const { id, kind, added, size, filename, mime } = document;
  const subject = useSubjects().find((each) => each.id === document.for);
  const facts = t("household.document_facts", { date: day(added), size: Math.ceil(size / 1024) });
  const remove = () => act("remove_document", { id }).then(() => toast(t("household.deleted")));
  const [extract, erase] = [t("household.extract"), t("household.delete")];
  const save = async () => {
    const { base64 } = await read("download_document", { id });
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    download(filename, bytes, "application/octet-stream");
  };
  return (
    <Row
      icon={<Emblem icon={FileText} color="var(--blue)" />}
      title={titleOf(kind)}
      detail={[subject?.name, facts].filter(Boolean).join(" · ")}
      actions={
        <>
          {(mime === "application/pdf" || mime === "text/plain") && (
            <DialogButton small icon={Sparkles} shape="wide" text={extract} title={extract}>
              <Extraction
                id={id}
                subject={subject?.key}
                into={kind === "loan" ? "liabilities" : kind === "statement" ? "assets" : "contracts"}
              />
            </DialogButton>
          )}
          <Button small kind="quiet" icon={Download} aria-label={t("household.download")} onClick={save} />
          <BinButton
            label={erase}
            title={t("household.delete_document")}
            warning={t("household.delete_document_help")}
            submit={erase}
            remove={remove}
          />
        </>
      }
    />
  );
}
