import { CircleCheck } from "lucide-react";
import { useRef, useState } from "react";
import { useRead } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { classes } from "../../../ui/classes.ts";
import { Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { Callout, Empty, Loaded, Loading } from "../../../ui/states.tsx";
import { toastError } from "../../../ui/toast.tsx";
import { type Change, useChanges } from "../use-changes.ts";
import { KeyButton } from "./key-button.tsx";
import { MerchantQuestion, type Question, TransferQuestion } from "./questions.tsx";
import styles from "./review.module.css";

const BATCH = 50;
const NEXT_SHOWN = 6;

/** Asks about possible transfers and uncategorised merchants, one at a time. An answer brings up the next. */
export function ReviewQueue() {
  const [wanted, setPlace] = useState(0);
  const [total, setTotal] = useState(Number.POSITIVE_INFINITY);
  const place = Math.max(0, Math.min(wanted, total - 1));
  // The batches overlap, so that stepping from one to the next never waits.
  const offset = Math.max(0, Math.floor(place / BATCH) * BATCH - NEXT_SHOWN);
  const query = useRead("read_review_queue", { offset, limit: BATCH + 3 * NEXT_SHOWN });
  if (query.data && query.data.count !== total) setTotal(query.data.count);

  const changes = useChanges();
  const answeredAt = useRef<number[]>([]);
  const answer = (change: () => Promise<Change>) => {
    if (!changes.isBusy) changes.make(change).then(() => answeredAt.current.push(place), toastError);
  };
  const undo = () => changes.undo().then(() => setPlace(answeredAt.current.pop() ?? place), toastError);
  const done = (
    <div role="status">
      {changes.last && (
        <Callout
          tone="good"
          action={<KeyButton small keyName="u" text={t("common.undo")} disabled={changes.isBusy} onPress={undo} />}
        >
          {changes.last.message}
        </Callout>
      )}
    </div>
  );

  return (
    <Loaded query={query} lines={6}>
      {(queue) => {
        const [question, ...next] = queue.questions.slice(Math.max(0, place - queue.offset));
        if (!question && queue.count > 0) return <Loading lines={6} />;
        if (!question && queue.doubt_count > 0) return done;
        if (!question) {
          return (
            <Card>
              <Empty icon={CircleCheck} title={t("transactions.review.none")}>
                {t("transactions.review.none_lead")}
              </Empty>
              {done}
            </Card>
          );
        }
        const stepBy = (step: number, isEnd: boolean) => ({
          disabled: isEnd || changes.isBusy,
          onPress: () => setPlace(place + step),
        });
        const steps = (
          <>
            <KeyButton small keyName="ArrowLeft" text={t("transactions.back")} {...stepBy(-1, place === 0)} />
            <KeyButton small keyName="ArrowRight" text={t("transactions.skip")} {...stepBy(1, next.length === 0)} />
          </>
        );
        return (
          <div className="columns wide-first">
            <Card title={t("transactions.review.place", { place: place + 1, count: queue.count })} actions={steps}>
              <div className={classes("stack", styles.question)} aria-busy={changes.isBusy} aria-live="polite">
                {question.kind === "transfer" ? (
                  <TransferQuestion question={question} answer={answer} />
                ) : (
                  <MerchantQuestion question={question} answer={answer} />
                )}
              </div>
              {done}
            </Card>
            <Card title={t("transactions.review.next")} lead={t("transactions.review.next_lead")}>
              {next.length === 0 && <p className="quiet">{t("transactions.review.last")}</p>}
              <List>
                {next.slice(0, NEXT_SHOWN).map((each, step) => (
                  <NextRow key={each.key} question={each} open={() => setPlace(place + step + 1)} />
                ))}
              </List>
            </Card>
          </div>
        );
      }}
    </Loaded>
  );
}

function NextRow({ question, open }: { question: Question; open(): void }) {
  if (question.kind === "transfer") {
    const { debit, credit } = question;
    const value = <Money value={credit.amount} currency={credit.currency} />;
    const route = t("transactions.review.route", { from: debit.account, to: credit.account });
    return <Row title={t("transactions.review.maybe")} detail={route} value={value} open={open} />;
  }
  const value = <Money value={question.stake} currency={question.currency} signed />;
  const detail = t("transactions.count", { count: question.count });
  return <Row title={question.example.merchant} detail={detail} value={value} open={open} />;
}
