import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { act, useRead } from "../../api/queries.ts";
import { count } from "../../format/figures.ts";
import { LinkButton } from "../../ui/button.tsx";
import { FieldRow, SelectField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { Callout, Loaded } from "../../ui/states.tsx";
import { keysOf } from "./form/values.ts";
import { choiceLabel, fullLabel, inFormWords } from "./form/wording.ts";
import styles from "./household.module.css";
import { KINDS } from "./kinds.ts";
import { InlineProposal } from "./proposal.tsx";
import { SUBJECT_KINDS, type SubjectKind, useSubjects } from "./subjects.ts";

/** Shows what would leave of a document, sends it on a click, and shows the proposal that comes back. */
export function Extraction({ id, subject, into: likeliest }: { id: string; subject?: string; into: SubjectKind }) {
  const { has_model } = useHousehold();
  const [target, setTarget] = useState(subject ?? likeliest);
  const [outcome, setOutcome] = useState<ActionResult<"extract_document">>();
  const [into, item] = target.split(" ") as [SubjectKind, string?];
  const subjects = useSubjects();
  const kinds = useRead("read_records", { kind: into }).data?.form.find(({ key }) => key === "kind")?.shape;
  const preview = useRead("preview_extraction", { id, into });
  if (outcome) return <Outcome {...outcome} />;

  const send = async (values: Values) =>
    setOutcome(
      await act("extract_document", {
        id,
        into,
        item: item ?? { name: values.text("name"), kind: values.text("kind") },
      }),
    );
  const connect = (
    <LinkButton small to="/settings/models">
      Connect a model
    </LinkButton>
  );
  return (
    <Loaded query={preview}>
      {(request) => (
        <>
          <Preview {...request} />
          {has_model ? (
            <Form staysOpen submit="Send this text to the model" onSubmit={send}>
              <FieldRow>
                <SelectField
                  label="Its figures go into"
                  value={target}
                  onChange={({ target: { value } }) => setTarget(value)}
                  choices={[
                    ...SUBJECT_KINDS.map((kind) => [kind, `A new ${KINDS[kind].noun}`] as const),
                    ...subjects.map(({ key, name }) => [key, name] as const),
                  ]}
                />
                {!item && <TextField name="name" label="Name" required />}
                {!item && kinds?.type === "choice" && (
                  <SelectField
                    name="kind"
                    label="Kind"
                    choices={kinds.values.map((each) => [String(each), choiceLabel(each)])}
                  />
                )}
              </FieldRow>
            </Form>
          ) : (
            <Callout action={connect}>Reading a document's figures needs a model.</Callout>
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
      <p>This is all that the model would get of the document. A name can slip through, so read it first.</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <pre className={styles.sent} tabIndex={0}>
        {text}
      </pre>
      <p className="quiet small">
        {taken.length > 0 ? `Taken out: ${taken.join("; ")}.` : "Nothing was taken out."}
        {truncated > 0 && ` The document is long, so its last ${count(truncated, "character")} are left out.`}
        {blank_pages.length > 0 && ` These pages have no text, and may be scans: ${blank_pages.join(", ")}.`}
      </p>
      {suspicious && (
        <Callout tone="warn">Part of it reads like an order to a model. You will confirm each field by itself.</Callout>
      )}
    </>
  );
}

function Outcome({ proposal, dropped }: ActionResult<"extract_document">) {
  return (
    <>
      {proposal ? (
        <InlineProposal id={proposal} />
      ) : (
        <Callout>The document bears out nothing that your records lack, so nothing is proposed.</Callout>
      )}
      {dropped.length > 0 && (
        <ul className="quiet small">
          {dropped.map(({ path, reason }) => (
            <li key={path + reason}>
              Left out “{fullLabel(keysOf(path))}”: {inFormWords(reason)}.
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
