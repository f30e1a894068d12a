import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Callout, Problem } from "../../ui/states.tsx";
import { CurrencyField } from "../settings/region-form.tsx";
import { FileButtons } from "./adjust.tsx";
import styles from "./importer.module.css";
import type { Answers, Outcome, Preview, Question } from "./preview.ts";
import type { Uploads } from "./use-uploads.ts";

/** A file that cannot be imported as it stands: what is wrong with it, or what it leaves open. */
export function OpenFile({ outcome, preview, uploads }: { outcome: Outcome; preview: Preview; uploads: Uploads }) {
  const { upload, question, problem } = outcome;
  const { name } = upload.file;
  return (
    <Card title={name} className={styles.wraps} actions={<FileButtons {...{ upload, preview, uploads }} />}>
      {problem && <Problem error={withoutName(problem, name)} />}
      {question && (
        <>
          <Callout tone="warn">{withoutName(question.cause, name)}</Callout>
          <WaysOut question={question} preview={preview} onAnswer={(answers) => uploads.answer(upload.id, answers)} />
        </>
      )}
    </Card>
  );
}

// The card's title is the file's name already.
function withoutName(message: string, file: string): string {
  const sentence =
    /^[,:] /.test(message.slice(file.length)) && message.startsWith(file) ? message.slice(file.length + 2) : message;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

interface Props {
  question: Question;
  preview: Preview;
  onAnswer(answers: Answers): void;
}

function WaysOut({ question: { options, asks, suggestion }, preview, onAnswer }: Props) {
  const renamed = (account?: string) => preview.accounts.find(({ found_as }) => found_as === account)?.name;
  return (
    <>
      {options.length > 0 && (
        <div className="inline">
          {options.map(({ label, answer }) => (
            <Button key={label} onClick={() => onAnswer(answer)}>
              {renamed(answer.account) ?? label}
            </Button>
          ))}
        </div>
      )}
      {asks && (
        <Form submit={`Use this ${asks}`} onSubmit={(values) => onAnswer({ [asks]: values.text(asks) })}>
          {asks === "currency" ? (
            <CurrencyField />
          ) : (
            <TextField label="Account, new or not" name="account" defaultValue={suggestion} maxLength={80} required />
          )}
        </Form>
      )}
    </>
  );
}
