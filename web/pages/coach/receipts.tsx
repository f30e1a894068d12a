import { CircleCheck, MessageCircle, TriangleAlert } from "lucide-react";
import { Link } from "wouter";
import type { Receipt, ShownFigure } from "../../../functions/api-types.ts";
import { transactionsLink } from "../../api/links.ts";
import { t } from "../../messages/text.ts";
import styles from "./receipts.module.css";

// A longer list would push the next question out of sight.
const MOST_UNFOLDED = 8;

/** Says whether a figure was computed from the data, only repeated, or not verified. */
export function Verdict({ figure: { problem, given, receipt } }: { figure: ShownFigure }) {
  if (problem) {
    return (
      <span>
        <strong className="warn">
          <TriangleAlert /> {t("coach.not_verified")}
        </strong>{" "}
        {t(`coach.problem.${problem}`)}
      </span>
    );
  }
  return (
    <strong className={receipt ? "good" : "quiet"}>
      {receipt ? <CircleCheck /> : <MessageCircle />}{" "}
      {t(`coach.given.${receipt ? "data" : (given ?? "earlier_answer")}`)}
    </strong>
  );
}

/** A receipt's words, which open its rows or its page, and the receipts of what it was worked out from. */
export function ReceiptLine({ receipt: { text, rows, page, parts = [] } }: { receipt: Receipt }) {
  const to = rows ? transactionsLink(rows) : page;
  return (
    <span className={styles.receipt}>
      {to ? <Link href={to}>{text}</Link> : text}
      {parts.map((part, index) => (
        <span key={index} className={styles.part}>
          <span className="figure">{part.figure}</span> <ReceiptLine receipt={part} />
        </span>
      ))}
    </span>
  );
}

/** All the figures of a text, each once, with its receipt. */
export function Receipts({ figures, folded }: { figures: ShownFigure[]; folded?: boolean }) {
  const keyOf = ({ text, problem, receipt }: ShownFigure) => `${text} ${problem} ${receipt?.text}`;
  const distinct = [...new Map(figures.map((figure) => [keyOf(figure), figure]))];
  if (distinct.length === 0) return null;
  return (
    <details className={styles.all} open={!folded && distinct.length <= MOST_UNFOLDED}>
      <summary>{t("coach.receipt_count", { count: distinct.length })}</summary>
      <ul aria-label={t("coach.receipts")}>
        {distinct.map(([key, figure]) => (
          <li key={key}>
            <span className="figure">{figure.text}</span>
            <span className={styles.receipt}>
              {(figure.problem || !figure.receipt) && <Verdict figure={figure} />}
              {figure.receipt && <ReceiptLine receipt={figure.receipt} />}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
