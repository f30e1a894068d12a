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
      <Loaded query={useQuestions()}>{({ all = [] }) => <Lists questions={all} />}</Loaded>
    </Card>
  );
}

function Lists({ questions }: { questions: Question[] }) {
  const row = (question: Question) => <QuestionRow key={question.id} question={question} />;
  const open = questions.filter(({ status }) => status === "open");
  const closed = questions.filter(({ status }) => status !== "open");
  return (
    <>
      {open.length > 0 ? (
        <List>{open.map(row)}</List>
      ) : (
        <Empty icon={MessageCircleQuestion} title={t("household.no_questions")}>
          {t("household.no_questions_help")}
        </Empty>
      )}
      {closed.length > 0 && (
        <details className={styles.fold}>
          <summary>{t("household.closed_questions", { count: closed.length })}</summary>
          <List>{closed.map(row)}</List>
        </details>
      )}
    </>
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

/** A link to the page on which a question's subject can be corrected, such as its payment or its member. */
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
