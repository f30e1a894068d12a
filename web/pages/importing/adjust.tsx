import { useId } from "react";
import { useHousehold } from "../../api/household.ts";
import { ACCOUNT_TYPES } from "../../format/labels.ts";
import { DialogButton } from "../../ui/dialog.tsx";
import { FieldRow, SelectField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import type { Answers, Report, Upload } from "./use-uploads.ts";

const AS_READ = ["", "As it was read"] as const;

const CHOICES = [
  ["type", "Type of a new account", ACCOUNT_TYPES.filter(([type]) => type !== "cash")],
  [
    "date_order",
    "Dates",
    [
      ["dmy", "Day first"],
      ["mdy", "Month first"],
      ["ymd", "Year first"],
    ],
  ],
  [
    "decimal",
    "Amounts",
    [
      ["point", "1,234.56"],
      ["comma", "1.234,56"],
    ],
  ],
  [
    "spending_sign",
    "Money spent is",
    [
      ["negative", "Negative"],
      ["positive", "Positive"],
    ],
  ],
] as const;

interface Props {
  upload: Upload;
  report: Report;
  onAnswer(answers: Answers): void;
}

/** Lets the user overrule how a file was read, before it is imported. */
export function AdjustButton({ upload: { answers }, report, onAnswer }: Props) {
  const { accounts } = useHousehold();
  const known = useId();
  const [first, second] = report.accounts;
  const submit = (values: Values) => {
    const names = ["account", ...CHOICES.map(([name]) => name)];
    onAnswer(Object.fromEntries(names.map((name) => [name, values.optionalText(name)])));
  };
  return (
    <DialogButton text="Change account or reading" title="Read this file another way">
      <Form submit="Read again" onSubmit={submit}>
        {!second && (
          <TextField
            label="Account"
            hint="One of yours, or a name for a new one."
            name="account"
            list={known}
            defaultValue={first?.account}
            maxLength={80}
          />
        )}
        <datalist id={known}>
          {accounts.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <FieldRow>
          {CHOICES.map(([name, label, choices]) => (
            <SelectField
              key={name}
              label={label}
              name={name}
              choices={[AS_READ, ...choices]}
              defaultValue={answers[name]}
            />
          ))}
        </FieldRow>
      </Form>
    </DialogButton>
  );
}
