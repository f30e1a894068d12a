import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Callout } from "../../ui/states.tsx";
import { CurrencyField } from "../settings/region-form.tsx";
import type { Answers, Question } from "./use-uploads.ts";

interface Props {
  file: string;
  question: Question;
  onAnswer(answers: Answers): void;
}

/** What a file leaves open, with a button for each way to settle it. */
export function FileQuestion({ file, question: { cause, options, asks, suggestion }, onAnswer }: Props) {
  // The card's title is the file's name already.
  const sentence = cause.replace(file, "").replace(/^[,:] /, "");
  return (
    <>
      <Callout tone="warn">{sentence.charAt(0).toUpperCase() + sentence.slice(1)}</Callout>
      {options.length > 0 && (
        <div className="inline">
          {options.map(({ label, answer }) => (
            <Button key={label} onClick={() => onAnswer(answer)}>
              {label}
            </Button>
          ))}
        </div>
      )}
      {asks && (
        <Form submit={`Use this ${asks}`} onSubmit={(values) => onAnswer({ [asks]: values.text(asks) })}>
          {asks === "currency" ? (
            <CurrencyField />
          ) : (
            <TextField
              label="Another account, new or not"
              name="account"
              defaultValue={suggestion}
              maxLength={80}
              required
            />
          )}
        </Form>
      )}
    </>
  );
}
