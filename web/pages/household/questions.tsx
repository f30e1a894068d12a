import { MessageCircleQuestion, Search } from "lucide-react";
import { Link } from "wouter";
import type { ActionResult } from "../../../functions/api-types.ts";
import { useMemberName } from "../../api/household.ts";
import { transactionsLink } from "../../api/links.ts";
import { act, useRead } from "../../api/queries.ts";
import { count } from "../../format/figures.ts";
import { withDates } from "../../format/sentences.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { LongTextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import styles from "./household.module.css";
import { placeOf, recordLink } from "./kinds.ts";
import { useSubjects } from "./subjects.ts";
import { plainQuestion } from "./value-words.ts";

type Question = ActionResult<"read_questions">[number];

export function Questions() {
  const generate = async () => {
    const { added } = await act("generate_questions", {});
    toast(added === 0 ? "There is nothing new to ask." : `Found ${count(added, "new question")}.`);
  };
  const look = (
    <Button small icon={Search} onClick={generate}>
      Look for questions
    </Button>
  );
  return (
    <Card
      title="Open questions"
      className={styles.wordy}
      lead="What your bank data leaves open, with the most money at stake first."
      actions={look}
    >
      <Loaded query={useRead("read_questions", {})}>
        {(questions) => {
          const [open, closed] = [true, false].map((isOpen) =>
            questions
              .filter(({ status }) => (status === "open") === isOpen)
              .map((question) => <QuestionRow key={question.id} question={question} />),
          );
          return (
            <>
              {open?.length ? (
                <List>{open}</List>
              ) : (
                <Empty icon={MessageCircleQuestion} title="No question is open">
                  The app can look for unknown merchants, large payments and gaps in your records. It needs no model.
                </Empty>
              )}
              {Boolean(closed?.length) && (
                <details className={styles.fold}>
                  <summary>{closed?.length} answered or dismissed</summary>
                  <List>{closed}</List>
                </details>
              )}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

function QuestionRow({ question }: { question: Question }) {
  const { id, status, topic, answer, context } = question;
  const { liability, contract, asset } = question.evidence ?? {};
  const subject = useSubjects().find(
    (each) => each.id === (liability ?? contract ?? asset) && each.file === question.suggested_target?.file,
  );
  const words = wordsOf(question, useMemberName(), subject?.ownName);
  const reopen = () => act("reopen_question", { id });
  if (status !== "open") {
    const again = (
      <Button small kind="quiet" onClick={reopen}>
        Reopen
      </Button>
    );
    return <Row title={words} detail={answer ?? "Dismissed"} actions={again} />;
  }
  const [to, remedy] = remedyOf(question) ?? [];
  const record = (text: string) =>
    act("answer_question", { id, answer: text }).then(() => toast("Answer recorded.", reopen));
  return (
    <Row
      title={words}
      detail={
        <>
          {[topic, context && withDates(context)].filter(Boolean).join(" · ")}{" "}
          {to && (
            <>
              · <Link href={to}>{remedy}</Link>
            </>
          )}
        </>
      }
      actions={
        <>
          <DialogButton small text="Answer" title="Answer">
            <Form submit="Save" onSubmit={(values) => record(values.text("answer"))}>
              <LongTextField
                name="answer"
                label={words}
                required
                hint="This keeps your answer. It changes no category and no record."
              />
            </Form>
          </DialogButton>
          <Button
            small
            kind="quiet"
            onClick={() => act("dismiss_question", { id }).then(() => toast("Dismissed.", reopen))}
          >
            Dismiss
          </Button>
        </>
      }
    />
  );
}

// A stored question names no member and may end with a command, since a model or a terminal may show it.
function wordsOf(
  { question, evidence, origin }: Question,
  nameOfMember: (id: string) => string,
  record?: string,
): string {
  if (origin !== "generated") return withDates(question);
  return plainQuestion(question)
    .replace(/(?:this (loan|contract|asset)|the (loan|contract|asset) "[^"]*")/, (words, one, other) =>
      record ? `the ${one ?? other} “${record}”` : words,
    )
    .replace(/the \w+ who is member \d+ of the household/, () => nameOfMember(String(evidence?.member)));
}

/** Where the thing itself is put right. */
function remedyOf({ key, evidence, suggested_target: target }: Question): [to: string, text: string] | undefined {
  const { merchant, transaction, member, account } = evidence ?? {};
  if (key === "held-back") return ["/transactions/review", "Review them"];
  if (key?.startsWith("large") && typeof transaction === "number")
    return [transactionsLink({ ids: [transaction] }), "Open the payment"];
  if (typeof merchant === "string") return [transactionsLink({ merchant }), "Open the payments"];
  if (typeof member === "string") return [recordLink("members", member), "Edit the member"];
  if (account != null) return ["/settings", "Set up the account"];
  const link = target && placeOf(target.file, target.field ?? "").link;
  return link ? [link, "Open the record"] : undefined;
}
