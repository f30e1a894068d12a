import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { RecordKind } from "../../../functions/api-types.ts";
import { useRead } from "../../api/queries.ts";
import { label } from "../../format/labels.ts";
import { rich, t } from "../../messages/text.ts";
import { keysOf } from "./form/values.ts";
import { fullLabel } from "./form/wording.ts";
import styles from "./household.module.css";
import { KINDS, nameOf, type Place, placeOf } from "./kinds.ts";
import { useValueWords } from "./value-words.ts";

/** One value that a change alters. What is absent is null. */
export interface FieldChange {
  file: string;
  path: string;
  before: unknown;
  after: unknown;
  /** The passage of a document that the value was read from. */
  snippet?: string | null;
}

interface Props {
  fields: FieldChange[];
  /** Stands at the end of a field's line, such as its tick box. */
  beside?(field: FieldChange, name: string): ReactNode;
}

/** Changed fields, old value beside new, under the name of each record that they belong to. */
export function FieldChanges({ fields, beside }: Props) {
  const words = useValueWords();
  const placed = fields.map((field) => ({ field, place: placeOf(field.file, field.path) }));
  const keyOf = ({ section, id }: Place) => `${section} ${id}`;
  const places = new Map(placed.map(({ place }) => [keyOf(place), place]));
  return [...places].map(([key, place]) => {
    const own = placed.filter((other) => keyOf(other.place) === key);
    const identity = own.find((other) => other.place.path === "id")?.field;
    const state = identity && (identity.before === null ? "added" : identity.after === null ? "removed" : undefined);
    const nameField = own.find((other) => place.kind && other.place.path === KINDS[place.kind].nameField)?.field;
    return (
      <div key={key} className={styles.changes}>
        <p>
          <PlaceName place={place} known={nameField?.after ?? nameField?.before} />
          {state && <span className="quiet"> {t("household.record_state", { state })}</span>}
        </p>
        <ul>
          {own.map(({ field, place: { path } }) => {
            // The heading stands for the id, unless that too has to be confirmed.
            if (path === "id" && state && !beside) return null;
            const keys = keysOf(path);
            const name = fullLabel(keys) || t("household.whole_record");
            return (
              <li key={field.path}>
                <span className="quiet">{name}</span>
                <span>
                  {field.before !== null && <del>{words(keys, field.before)}</del>}
                  {field.before !== null && field.after !== null && (
                    <ArrowRight role="img" aria-label={t("household.becomes")} />
                  )}
                  {field.after !== null && <ins>{words(keys, field.after)}</ins>}
                  {field.after === null && !state && <span className="quiet"> {t("household.cleared")}</span>}
                </span>
                {beside?.(field, name)}
                {field.snippet && <q>{field.snippet}</q>}
              </li>
            );
          })}
        </ul>
      </div>
    );
  });
}

/** A place in the memory by its name, such as "Loan: House". */
export function PlaceName({ place: { kind, id, section }, known }: { place: Place; known?: unknown }) {
  // The id of a question or a document is a hash, which would tell the reader nothing.
  if (!id || /^(q|doc)-/.test(id)) return <strong>{section}</strong>;
  const name = typeof known === "string" ? known : kind ? <RecordName kind={kind} id={id} /> : label(id);
  return <strong>{rich("household.named", { what: section, name })}</strong>;
}

export function RecordName({ kind, id }: { kind: RecordKind; id: string }) {
  const record = useRead("read_records", { kind }).data?.records.find((each) => each.id === id);
  return nameOf(kind, record ?? { id, fields: {} });
}
