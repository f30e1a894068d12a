import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Callout, Problem } from "../../ui/states.tsx";
import { CurrencyField } from "../settings/region-form.tsx";
import { FileButtons } from "./adjust.tsx";
import styles from "./importer.module.css";
import type { Answers, Outcome, Preview, Question } from "./preview.ts";
import type { Drop } from "./use-uploads.ts";

/** A file that cannot be imported as it stands: what is wrong with it, or what it leaves open. */
export function OpenFile({ outcome, preview, uploads }: Drop & { outcome: Outcome }) {
  const { upload, question, problem } = outcome;

  return (
    <Card title={upload.file.name} className={styles.wraps} actions={<FileButtons {...{ upload, preview, uploads }} />}>
      {problem && <Problem error={asSentence(problem)} />}
      {question && (
        <>
          <Callout tone="warn">{asSentence(question.cause)}</Callout>
          <WaysOut question={question} preview={preview} onAnswer={(answers) => uploads.answer(upload.id, answers)} />
        </>
      )}
    </Card>
  );
}

// A file's problem starts in lower case, since elsewhere it follows the file's name.
const asSentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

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
        <Form submit={t("importing.use", { asks })} onSubmit={(values) => onAnswer({ [asks]: values.text(asks) })}>
          {asks === "currency" ? (
            <CurrencyField />
          ) : (
            <TextField
              label={t("importing.any_account")}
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
