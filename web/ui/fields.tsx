import { type ComponentProps, type ReactNode, useId } from "react";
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

/** An amount or any other figure. The browser reads the decimal mark that its user types. */
export function NumberField(props: Labelled & ComponentProps<"input">) {
  return <TextField type="number" step="any" inputMode="decimal" {...props} />;
}

export function LongTextField({ label, hint, bare, ...area }: Labelled & ComponentProps<"textarea">) {
  return <Field {...{ label, hint, bare }} control={(props) => <textarea rows={4} {...props} {...area} />} />;
}

export type Choice<Value = string> = readonly [value: Value, label: string];

/** A choice among `choices`, which come after any options given as children. */
export function SelectField({
  label,
  hint,
  bare,
  choices = [],
  children,
  ...select
}: Labelled & ComponentProps<"select"> & { choices?: readonly Choice[] }) {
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
