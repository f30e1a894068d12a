import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { exponentOf } from "../../shared/base/money/currency.ts";
import { useHousehold } from "../api/household.ts";
import { locale } from "../format/locale.ts";
import { type NumberRules, readNumber, showNumber } from "../format/typed-number.ts";
import { classes } from "./classes.ts";
import styles from "./fields.module.css";

interface Labelled {
  label: string;
  hint?: ReactNode;
  /** Keeps the label for screen readers alone, as in a bar of filters. */
  bare?: boolean;
}

interface FieldProps extends Labelled {
  control(props: { id: string; className?: string; "aria-describedby"?: string }): ReactNode;
}

function Field({ label, hint, bare, control }: FieldProps) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={classes(bare && "unseen")}>
        {label}
      </label>
      {control({ id, className: styles.control, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="quiet small">
          {hint}
        </p>
      )}
    </div>
  );
}

/** A line of text; with `type`, also a date, a month or a password. */
export function TextField({ label, hint, bare, ...input }: Labelled & ComponentProps<"input">) {
  return <Field {...{ label, hint, bare }} control={(props) => <input autoComplete="off" {...props} {...input} />} />;
}

interface NumberProps
  extends Labelled,
    Pick<ComponentProps<"input">, "name" | "required" | "disabled" | "placeholder">,
    NumberRules {
  defaultValue?: number | string | null;
  /** Told of each edit: the figure as a plain decimal, or an empty text while there is none. */
  onChange?(plain: string): void;
}

/** An amount or any other figure, with a decimal point or comma. Its form gets a plain decimal, or is not sent. */
export function NumberField({ name, defaultValue, onChange, min, max, whole, fine, hint, ...input }: NumberProps) {
  const { currency } = useHousehold();
  const [typed, setTyped] = useState<string>();
  const [isDone, setDone] = useState(false);
  const decimals = exponentOf(currency);
  const read = (text: string) =>
    readNumber(text, { min, max, whole, decimals, fine: fine ?? decimals === 3 }, locale.numbers);
  const stored = String(defaultValue ?? "");
  const { plain = "", problem = "" } = typed === undefined ? { plain: stored } : read(typed);
  const isRefused = isDone && problem !== "";
  return (
    <>
      <TextField
        {...input}
        ref={(element) => element?.setCustomValidity(problem)}
        // A phone's keypad for figures has no minus.
        inputMode={min === undefined || min < 0 ? "text" : "decimal"}
        value={typed ?? showNumber(stored, locale.numbers)}
        aria-invalid={isRefused}
        hint={isRefused ? <span className="bad">{problem}</span> : hint}
        onChange={({ target }) => {
          setTyped(target.value);
          setDone(false);
          onChange?.(read(target.value).plain ?? "");
        }}
        onBlur={() => setDone(true)}
        onInvalid={() => setDone(true)}
      />
      <input type="hidden" name={name} value={plain} disabled={input.disabled} />
    </>
  );
}

export function LongTextField({ label, hint, bare, ...area }: Labelled & ComponentProps<"textarea">) {
  return <Field {...{ label, hint, bare }} control={(props) => <textarea rows={4} {...props} {...area} />} />;
}

export type Choice<Value = string> = readonly [value: Value, label: string];

type SelectProps = Labelled & ComponentProps<"select"> & { choices?: readonly Choice[] };

/** A choice among `choices`, which come after any options given as children. */
export function SelectField({ label, hint, bare, choices = [], children, ...select }: SelectProps) {
  const control: FieldProps["control"] = (props) => (
    <select {...props} {...select}>
      {children}
      {choices.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  return <Field {...{ label, hint, bare, control }} />;
}

/** A tick box; with `type="radio"`, one of several. */
export function CheckField({ label, hint, ...input }: Omit<Labelled, "bare"> & ComponentProps<"input">) {
  return (
    <label className={styles.check}>
      <input type="checkbox" {...input} />
      <span>
        {label}
        {hint && <span className="quiet small">{hint}</span>}
      </span>
    </label>
  );
}

/** Fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}

interface SegmentedProps<Value> {
  label: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** A few choices that take effect at once, such as a chart's span. */
export function Segmented<Value extends string | number>({ label, choices, value, onChange }: SegmentedProps<Value>) {
  return (
    <fieldset className={styles.segmented} aria-label={label}>
      {choices.map(([each, text]) => (
        <button key={each} type="button" aria-pressed={each === value} onClick={() => onChange(each)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}
