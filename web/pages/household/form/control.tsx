import { t } from "../../../messages/text.ts";
import { type Choice, LongTextField, NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { useChoices } from "./choices.ts";
import { type ControlProps, Either, Group, Items, Shares, Ticks } from "./compound.tsx";
import { choiceLabel, fieldHint, fieldLabel } from "./wording.ts";

const LONG_TEXTS = ["note", "notes", "address"];
const MOST_TICKS = 8;

/** The control that suits a field's shape. Boxes keep their own text, so that a half-typed value is not rewritten. */
export function Control(props: ControlProps) {
  const { keys, shape, required, value, onChange } = props;
  const key = keys.at(-1) ?? "";
  const named = useChoices(key);
  const field = { label: fieldLabel(keys), hint: fieldHint(keys), required };
  const defaultValue = String(value ?? "");
  const typed = ({ target }: { target: { value: string } }) => onChange(target.value.trim());

  switch (shape.type) {
    case "text":
      if (named) return <Choose {...props} choices={named} />;
      if (LONG_TEXTS.includes(key))
        return <LongTextField {...field} rows={2} defaultValue={defaultValue} onChange={typed} />;
      return <TextField {...field} defaultValue={defaultValue} onChange={typed} />;
    case "date":
      return <TextField {...field} type="date" max="9999-12-31" defaultValue={defaultValue} onChange={typed} />;
    case "number":
      return (
        <NumberField
          {...field}
          whole={shape.whole}
          min={shape.min}
          max={shape.max}
          defaultValue={defaultValue}
          onChange={(plain) => onChange(plain === "" ? undefined : Number(plain))}
        />
      );
    case "choice":
      return <Choose {...props} choices={named ?? listed(shape.values)} />;
    case "group":
      return <Group {...props} shape={shape} Control={Control} />;
    case "either":
      return <Either {...props} shape={shape} Control={Control} />;
    case "map":
      return <Shares {...props} members={named ?? []} />;
    case "list": {
      const choices = shape.item.type === "choice" ? listed(shape.item.values) : named;
      if (choices && choices.length <= MOST_TICKS) return <Ticks {...props} choices={choices} />;
      if (choices || shape.item.type !== "text") return <Items {...props} shape={shape} Control={Control} />;
      return (
        <LongTextField
          {...field}
          rows={3}
          defaultValue={[value ?? []].flat().join("\n")}
          onChange={({ target }) => onChange(target.value.split("\n").map((line) => line.trim()))}
        />
      );
    }
  }
}

function listed(values: (string | boolean)[]): Choice<string | boolean>[] {
  return values.map((each) => [each, choiceLabel(each)]);
}

function Choose({ keys, required, value, onChange, choices }: ControlProps & { choices: Choice<unknown>[] }) {
  // A value that was written by hand stays on offer, even if it names nothing.
  const all =
    value == null || choices.some(([each]) => each === value) ? choices : [...choices, [value, String(value)] as const];
  return (
    <SelectField
      label={fieldLabel(keys)}
      hint={fieldHint(keys)}
      required={required}
      value={String(value ?? "")}
      choices={all.map(([each, text]) => [String(each), text])}
      onChange={({ target }) => onChange(all.find(([each]) => String(each) === target.value)?.[0])}
    >
      <option value="">{t(required ? "household.choose" : "household.not_set")}</option>
    </SelectField>
  );
}
