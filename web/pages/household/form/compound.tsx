import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Shape } from "../../../../functions/api-types.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { CheckField, type Choice, NumberField, SelectField } from "../../../ui/fields.tsx";
import styles from "./form.module.css";
import { isFields, valueAt, withValueAt } from "./values.ts";
import { choiceLabel, fieldHint, fieldLabel, lowerFirst } from "./wording.ts";

/** One field of a record, with the keys that lead to it. */
export interface ControlProps<Taken extends Shape = Shape> {
  keys: string[];
  shape: Taken;
  required?: boolean;
  value: unknown;
  onChange(value: unknown): void;
}

/** The props of a field that holds other fields. `Control` draws those, and is passed in to avoid an import cycle. */
interface Nesting<Type> extends ControlProps<Extract<Shape, { type: Type }>> {
  Control(props: ControlProps): ReactNode;
}

/** Controls that belong together, under the name of the field that holds them. */
function Fieldset({ keys, children }: { keys: string[]; children: ReactNode }) {
  const hint = fieldHint(keys);
  return (
    <fieldset className={styles.set}>
      <legend>{fieldLabel(keys)}</legend>
      {children}
      {hint && <p className="quiet small">{hint}</p>}
    </fieldset>
  );
}

export function Group(props: Nesting<"group">) {
  return (
    <Fieldset keys={props.keys}>
      <GroupFields {...props} />
    </Fieldset>
  );
}

function GroupFields({ keys, shape, value, onChange, Control }: Nesting<"group">) {
  return (
    <div className={styles.grid}>
      {shape.fields.map(({ key, shape: own }) => (
        <Control
          key={key}
          keys={[...keys, key]}
          shape={own}
          value={valueAt(value, [key])}
          onChange={(part) => onChange(withValueAt(value, [key], part))}
        />
      ))}
    </div>
  );
}

/** A list that grows and shrinks, such as a loan's early repayments. */
export function Items({ keys, shape: { item: shape }, value, onChange, Control }: Nesting<"list">) {
  const items: unknown[] = Array.isArray(value) ? value : [];
  // Each box keeps its own text, so a line must keep its key when an earlier one goes.
  const [lines, setLines] = useState([...items.keys()]);
  const change = (nextItems: unknown[], nextLines: number[]) => {
    onChange(nextItems);
    setLines(nextLines);
  };
  return (
    <Fieldset keys={keys}>
      {lines.map((line, at) => {
        const own = { keys, Control, value: items[at], onChange: (item: unknown) => onChange(items.with(at, item)) };
        const remove = () => change(items.toSpliced(at, 1), lines.toSpliced(at, 1));
        return (
          <div key={line} className={styles.item}>
            {shape.type === "group" ? <GroupFields {...own} shape={shape} /> : <Control {...own} shape={shape} />}
            <Button kind="quiet" icon={X} aria-label={t("household.remove_line", { line: at + 1 })} onClick={remove} />
          </div>
        );
      })}
      <div>
        <Button
          small
          icon={Plus}
          aria-label={t("household.add_to", { list: lowerFirst(fieldLabel(keys)) })}
          onClick={() => change([...items, undefined], [...lines, Math.max(-1, ...lines) + 1])}
        >
          {t("common.add")}
        </Button>
      </div>
    </Fieldset>
  );
}

export function Ticks({ keys, value, onChange, choices }: ControlProps & { choices: Choice<unknown>[] }) {
  if (choices.length === 0) return null;
  const ticked: unknown[] = Array.isArray(value) ? value : [];
  return (
    <Fieldset keys={keys}>
      <div className={styles.ticks}>
        {choices.map(([each, text]) => (
          <CheckField
            key={text}
            label={text}
            checked={ticked.includes(each)}
            onChange={({ target }) =>
              onChange(target.checked ? [...ticked, each] : ticked.filter((other) => other !== each))
            }
          />
        ))}
      </div>
    </Fieldset>
  );
}

/** A percentage for each member, such as their shares of a cost. */
export function Shares({ keys, value, onChange, members }: ControlProps & { members: Choice[] }) {
  return (
    <Fieldset keys={keys}>
      <div className={styles.grid}>
        {members.map(([id, name]) => (
          <NumberField
            key={id}
            label={name}
            min={0}
            max={100}
            defaultValue={String(valueAt(value, [id]) ?? "")}
            onChange={(plain) => onChange(withValueAt(value, [id], plain === "" ? undefined : Number(plain)))}
          />
        ))}
      </div>
    </Fieldset>
  );
}

/** A field that can be given in two ways, such as by a date or by a year alone. */
export function Either({ shape: { options }, ...props }: Nesting<"either">) {
  const fitting = options.findLastIndex((option) => fits(option, props.value));
  const [at, setAt] = useState(Math.max(0, fitting));
  const shape = options[at] as Shape;
  const choose = (next: number) => {
    const option = options[next];
    setAt(next);
    props.onChange(option?.type === "choice" ? option.values[0] : undefined);
  };
  return (
    <Fieldset keys={props.keys}>
      <div className={styles.either}>
        <SelectField
          bare
          label={t("household.how_given", { field: fieldLabel(props.keys) })}
          value={at}
          choices={options.map((option, index) => [String(index), wayOf(option)])}
          onChange={({ target }) => choose(Number(target.value))}
        />
        {shape.type !== "choice" && shape.type !== "group" && <props.Control key={at} {...props} shape={shape} />}
      </div>
      {shape.type === "group" && <GroupFields {...props} shape={shape} />}
    </Fieldset>
  );
}

function fits(shape: Shape, value: unknown): boolean {
  if (shape.type === "choice") return shape.values.some((each) => each === value);
  if (shape.type === "group") return isFields(value);
  return typeof value === (shape.type === "number" ? "number" : "string");
}

function wayOf(shape: Shape): string {
  if (shape.type === "choice") return t("household.any_of", { choices: shape.values.map(choiceLabel) });
  return t("household.way", { way: shape.type === "number" && shape.whole ? "year" : shape.type });
}
