import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { act, useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { FieldRow, SelectField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { LinkCallout } from "../../ui/link-callout.tsx";
import { Callout, Loaded } from "../../ui/states.tsx";
import { keysOf } from "./form/values.ts";
import { choiceLabel, fullLabel } from "./form/wording.ts";
import styles from "./household.module.css";
import { InlineProposal } from "./proposal.tsx";
import { SUBJECT_KINDS, SUBJECT_TYPES, type SubjectKind, useSubjects } from "./subjects.ts";

/** Shows the redacted text of a document, sends it to the model on a click, and shows the proposal that comes back. */
export function Extraction({ id, subject, into: likeliest }: { id: string; subject?: string; into: SubjectKind }) {
  const { has_model } = useHousehold();
  const [target, setTarget] = useState(subject ?? likeliest);
  const [outcome, setOutcome] = useState<ActionResult<"extract_document">>();
  const [into, item] = target.split(" ") as [SubjectKind, string?];
  const subjects = useSubjects();
  const kinds = useRead("read_records", { kind: into }).data?.form.find(({ key }) => key === "kind")?.shape;
  const preview = useRead("preview_extraction", { id, into: SUBJECT_TYPES[into] });
  if (outcome) return <Outcome {...outcome} />;

  const send = async (values: Values) => {
    const chosen = item ? { id: item } : { name: values.text("name"), kind: values.text("kind"), create: true };
    setOutcome(await act("extract_document", { id, into: SUBJECT_TYPES[into], item: chosen }));
  };

  return (
    <Loaded query={preview}>
      {(request) => (
        <>
          <Preview {...request} />
          {has_model ? (
            <Form staysOpen submit={t("household.send_text")} onSubmit={send}>
              <FieldRow>
                <SelectField
                  label={t("household.extract_into")}
                  value={target}
                  onChange={({ target: { value } }) => setTarget(value)}
                  choices={[
                    ...SUBJECT_KINDS.map((kind) => [kind, t("household.a_new", { kind })] as const),
                    ...subjects.map(({ key, name }) => [key, name] as const),
                  ]}
                />
                {!item && <TextField name="name" label={t("common.name")} required />}
                {!item && kinds?.type === "choice" && (
                  <SelectField
                    name="kind"
                    label={t("household.field.kind")}
                    choices={kinds.values.map((each) => [String(each), choiceLabel(each)])}
                  />
                )}
              </FieldRow>
            </Form>
          ) : (
            <LinkCallout to="/settings/models" text={t("household.connect_model")}>
              {t("household.needs_model")}
            </LinkCallout>
          )}
        </>
      )}
    </Loaded>
  );
}

function Preview({ text, hidden, truncated, suspicious, blank_pages }: ActionResult<"preview_extraction">) {
  const taken = [...new Set(hidden.map((one) => one.text))];
  return (
    <>
      <p>{t("household.preview")}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <pre className={styles.sent} tabIndex={0}>
        {text}
      </pre>
      <p className="quiet small">
        {t("household.taken_out", { count: taken.length, taken: taken.join("; ") })}{" "}
        {truncated > 0 && t("household.truncated", { count: truncated })}{" "}
        {blank_pages.length > 0 && t("household.blank_pages", { pages: blank_pages.join(", ") })}
      </p>
      {suspicious && <Callout tone="warn">{t("household.suspicious_document")}</Callout>}
    </>
  );
}

function Outcome({ proposal, dropped }: ActionResult<"extract_document">) {
  return (
    <>
      {proposal ? <InlineProposal id={proposal} /> : <Callout>{t("household.nothing_extracted")}</Callout>}
      {dropped.length > 0 && (
        <ul className="quiet small">
          {dropped.map(({ path, reason }) => (
            <li key={path + reason}>{t("household.dropped", { field: fullLabel(keysOf(path)), reason })}</li>
          ))}
        </ul>
      )}
    </>
  );
}
