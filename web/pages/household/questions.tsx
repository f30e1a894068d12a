import { MessageCircleQuestion, Search } from "lucide-react";
import { Link } from "wouter";
import type { ToolResult } from "../../../functions/api-types.ts";
import { transactionsLink } from "../../api/links.ts";
import { act } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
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
import { useQuestions } from "./value-words.ts";

type Question = NonNullable<ToolResult<"open_questions">["all"]>[number];

export function Questions() {
  const generate = async () => {
    const { questions } = await act("generate_questions", {});
    toast(t("household.found_questions", { count: questions.length }));
  };
  const look = (
    <Button small icon={Search} onClick={generate}>
      {t("household.look")}
    </Button>
  );
  return (
    <Card title={t("household.questions")} className={styles.wordy} lead={t("household.questions_lead")} actions={look}>
      <Loaded query={useQuestions()}>
        {({ all: questions = [] }) => {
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
                <Empty icon={MessageCircleQuestion} title={t("household.no_questions")}>
                  {t("household.no_questions_help")}
                </Empty>
              )}
              {Boolean(closed?.length) && (
                <details className={styles.fold}>
                  <summary>{t("household.closed_questions", { count: closed?.length ?? 0 })}</summary>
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
  const words = String(question.question);
  const reopen = () => act("reopen_question", { id });
  if (status !== "open") {
    const again = (
      <Button small kind="quiet" onClick={reopen}>
        {t("household.reopen")}
      </Button>
    );
    return <Row title={words} detail={answer ?? t("household.choice.dismissed")} actions={again} />;
  }
  const [to, remedy] = remedyOf(question) ?? [];
  const record = (text: string) =>
    act("answer_question", { id, answer: text }).then(() => toast(t("household.answered"), reopen));
  const dismiss = () => act("dismiss_question", { id }).then(() => toast(t("household.dismissed"), reopen));
  return (
    <Row
      title={words}
      detail={
        <>
          {[topic, context].filter(Boolean).join(" · ")}{" "}
          {to && (
            <>
              · <Link href={to}>{remedy}</Link>
            </>
          )}
        </>
      }
      actions={
        <>
          <DialogButton small text={t("household.answer")} title={t("household.answer")}>
            <Form submit={t("common.save")} onSubmit={(values) => record(values.text("answer"))}>
              <LongTextField name="answer" label={words} required hint={t("household.answer_hint")} />
            </Form>
          </DialogButton>
          <Button small kind="quiet" onClick={dismiss}>
            {t("common.dismiss")}
          </Button>
        </>
      }
    />
  );
}

/** Where the thing itself is put right. */
function remedyOf({ kind, about, target }: Question): [to: string, text: string] | undefined {
  const { merchant, transaction, member, account } = about;
  if (kind === "held-back") return ["/transactions/review", t("household.review_them")];
  if (kind === "large" && transaction) return [transactionsLink({ ids: [transaction] }), t("household.open_payment")];
  if (merchant) return [transactionsLink({ merchant }), t("household.open_payments")];
  if (member) return [recordLink("members", member), t("household.edit_member")];
  if (account) return ["/settings", t("household.set_up_account")];
  const link = target && placeOf(String(target.file), String(target.field ?? "")).link;
  return link ? [link, t("household.open_record")] : undefined;
}
