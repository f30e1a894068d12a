import { ReceiptText } from "lucide-react";
import { Link } from "wouter";
import type { ActionResult } from "../../../functions/api-types.ts";
import { transactionsLink } from "../../api/links.ts";
import { useRead } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { t } from "../../messages/text.ts";
import styles from "./marks.module.css";

export type Evidence = ActionResult<"read_evidence">[number];

const MOST_CHIPS = 6;

const FINDINGS: Record<string, [text: string, to: string]> = {
  rec: [t("coach.finding.rec"), "/subscriptions"],
  chg: [t("coach.finding.chg"), "/subscriptions"],
  anm: [t("coach.finding.anm"), "/spending"],
  cin: [t("coach.finding.cin"), "/coach/insights"],
  p: [t("coach.finding.p"), "/household/proposals"],
};

/** The transactions among an answer's references, which name them as `#412`. */
export function useEvidence(references: readonly string[] = []): Evidence[] {
  const ids = references.flatMap((reference) => (/^#\d+$/.test(reference) ? Number(reference.slice(1)) : []));
  return useRead("read_evidence", { ids }, { enabled: ids.length > 0 }).data ?? [];
}

/** A link to one transaction. Within a sentence, which has already said the amount, it is `brief`. */
export function EvidenceChip({ transaction, brief }: { transaction: Evidence; brief?: boolean }) {
  const { id, merchant, date, amount, currency } = transaction;
  return (
    <Link
      href={transactionsLink({ ids: [id] })}
      className={styles.chip}
      title={`${merchant}, ${money(amount, currency)}`}
    >
      <ReceiptText />
      {!brief && <strong className="clip">{merchant}</strong>}
      <span>{day(date, "short")}</span>
      {!brief && <span className="figure">{money(amount, currency)}</span>}
    </Link>
  );
}

/** The transactions that an answer rests on. */
export function EvidenceChips({ evidence }: { evidence: Evidence[] }) {
  if (evidence.length === 0) return null;
  return (
    <ul className="inline" aria-label={t("coach.evidence")}>
      {evidence.slice(0, MOST_CHIPS).map((transaction) => (
        <li key={transaction.id} className={styles.held}>
          <EvidenceChip transaction={transaction} />
        </li>
      ))}
      {evidence.length > 1 && (
        <li className="small">
          <Link href={transactionsLink({ ids: evidence.map(({ id }) => id) })}>
            {t("coach.open_all", { count: evidence.length })}
          </Link>
        </li>
      )}
    </ul>
  );
}

/** A tool's id for something that it found, as a link to the page that shows such things. */
export function FindingChip({ reference }: { reference: string }) {
  const [text, to] = FINDINGS[reference.split("_")[0] ?? ""] ?? [];
  if (!to) return <code>{reference}</code>;
  return (
    <Link href={to} className={styles.chip}>
      {text}
    </Link>
  );
}
