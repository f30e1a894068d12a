import { type ReactNode, useState } from "react";
import type { FormField, RecordKind } from "../../../../functions/api-types.ts";
import { useHousehold } from "../../../api/household.ts";
import { act } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { FieldRow, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";
import { KINDS, kindName } from "../kinds.ts";
import { Control } from "./control.tsx";
import styles from "./form.module.css";
import { type Fields, filledIn, keysOf, valueAt, withValueAt } from "./values.ts";
import { fullLabel } from "./wording.ts";

interface Props {
  kind: RecordKind;
  form: FormField[];
  /** The record to edit. Without it the form makes a new record, filled in with `start`. */
  record?: { id: string; fields: Fields };
  start?: Fields;
  extra?: ReactNode;
}

// Lists of the household's file that have forms of their own, and so are left out of the household's form.
const NOT_THE_HOUSEHOLDS = "members attribution kid_budgets allocations";
// The date field of each figure. Editing the figure sets that date to today, unless the date was edited too.
const DATED_BY: Record<string, string> = { value: "as_of", balance: "as_of", outstanding: "outstanding_as_of" };

/** A record's form: the few fields that matter, then the rest folded away. Only what is changed is saved. */
export function RecordForm({ kind, form, record, start, extra }: Props) {
  const look = KINDS[kind];
  const { today } = useHousehold();
  const [shown, setShown] = useState(record?.fields ?? {});
  const [draft, setDraft] = useState(record?.fields ?? { ...look.start, ...start });
  const [redated, setRedated] = useState<string[]>([]);

  const needless = (look.without?.(draft) ?? "").split(" ").filter((key) => filledIn(shown[key]) === undefined);
  const left = [...needless, "documents", ...(kind === "household" ? NOT_THE_HOUSEHOLDS.split(" ") : [])];
  const asksName = !record && look.asksName;
  const fields = form.filter(({ key }) => !left.includes(key) && !(asksName && key === look.nameField));
  const rows = look.first.map((row) => row.split(" ").filter((path) => fieldAt(fields, keysOf(path))));
  const rest = withoutPaths(fields, rows.flat());

  const change = (keys: string[], value: unknown) => {
    const dateKey = DATED_BY[keys.join(".")];
    const isRedated = dateKey && value !== undefined && draft[dateKey] === shown[dateKey];
    if (isRedated) setRedated([...redated, dateKey]);
    setDraft({ ...(withValueAt(draft, keys, value) as Fields), ...(isRedated && { [dateKey]: today }) });
  };
  const control = (keys: string[], { shape, required }: FormField) => (
    <Control
      key={`${keys.join(".")} ${redated.includes(keys.join("."))}`}
      {...{ keys, shape }}
      required={keys.length === 1 && required}
      value={valueAt(draft, keys)}
      onChange={(value) => change(keys, value)}
    />
  );
  const save = async (values: Values) => {
    const name = values.optionalText("record-name") ?? String(draft[look.nameField ?? "member"] ?? kindName(kind));
    const named = asksName && look.nameField ? { ...draft, [look.nameField]: name } : draft;
    const typed = filledIn({ ...named, ...Object.fromEntries(needless.map((key) => [key, undefined])) }) ?? {};
    const filled = { kind, id: record?.id, name, shown: (filledIn(shown) ?? {}) as Fields, typed: typed as Fields };
    const { faults } = await act("save_record", filled);
    if (faults.length > 0) throw new Error(faults.slice(0, 3).map(describeFault).join(" "));
    setShown(draft);
    toast(t("household.saved"));
  };

  return (
    <Form submit={t("common.save")} onSubmit={save} extra={extra}>
      {asksName && <TextField label={t("common.name")} name="record-name" placeholder={asksName} required />}
      {rows.map(
        (row) =>
          row.length > 0 && (
            <FieldRow key={row[0]}>
              {row.map(keysOf).map((keys) => control(keys, fieldAt(fields, keys) as FormField))}
            </FieldRow>
          ),
      )}
      {rest.length > 0 && (
        // The browser cannot point at a wrong value while it is folded away.
        <details className={styles.more} onInvalid={({ currentTarget }) => currentTarget.setAttribute("open", "")}>
          <summary>{t("household.more_details")}</summary>
          <div className={styles.grid}>{rest.map((field) => control([field.key], field))}</div>
        </details>
      )}
    </Form>
  );
}

function fieldAt(fields: FormField[], [key, ...rest]: string[]): FormField | undefined {
  const field = fields.find((candidate) => candidate.key === key);
  if (rest.length === 0) return field;
  return field?.shape.type === "group" ? fieldAt(field.shape.fields, rest) : undefined;
}

/** The fields that `paths` do not name, with the single values before the groups and lists. */
function withoutPaths(fields: FormField[], paths: string[]): FormField[] {
  const left = fields.flatMap((field): FormField | [] => {
    const { key, shape } = field;
    if (paths.includes(key)) return [];
    if (shape.type !== "group") return field;
    const within = paths.flatMap((path) => (path.startsWith(`${key}.`) ? path.slice(key.length + 1) : []));
    const own = withoutPaths(shape.fields, within);
    return own.length > 0 ? { ...field, shape: { ...shape, fields: own } } : [];
  });
  const isWide = ({ key, shape }: FormField) => /^notes?$/.test(key) || /group|list|map|either/.test(shape.type);
  return [...left.filter((field) => !isWide(field)), ...left.filter(isWide)];
}

function describeFault({ path, message }: { path: string; message: string }): string {
  // All that can be wrong with the conditions as a whole is that there are none.
  if (path === "match") return t("household.needs_condition");
  return path === "" ? message : t("household.named", { what: fullLabel(keysOf(path)), name: message });
}
