import { Trash2 } from "lucide-react";
import { flushSync } from "react-dom";
import { transactionsLink } from "../../../api/links.ts";
import { act, read, refresh } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { MoreLink } from "../../../ui/card.tsx";
import { Badge, Facts, Money } from "../../../ui/figures.tsx";
import { toast, toastError } from "../../../ui/toast.tsx";
import styles from "./panel.module.css";
import type { Subject } from "./subject.ts";

/** What the bank says of a transaction. */
export function Heading({ transaction }: Subject) {
  const { amount, currency, pending, date, account, description, merchant, is_cash } = transaction;
  return (
    <section className="stack">
      <div className="inline apart">
        <p className={styles.amount}>
          <Money value={amount} currency={currency} signed tone={amount > 0 ? "good" : undefined} />
        </p>
        {pending && <Badge tone="warn">{t("transactions.pending")}</Badge>}
        <MoreLink to={transactionsLink({ merchant })}>{t("transactions.same_name")}</MoreLink>
      </div>
      <Facts
        lines={[
          [t("transactions.day"), day(date, "long")],
          [t("common.account"), account],
          [t("transactions.text", { is_cash }), description],
        ]}
      />
    </section>
  );
}

/** Takes the transaction out of every figure. It can be brought back, so nothing is asked first. */
export function Remove({ transaction: { id }, changes, close }: Subject & { close(): void }) {
  const remove = async () => {
    await changes.lastOfAll();
    await read("remove_transactions", { ids: [id] });
    changes.forget();
    // The panel closes before the reload, or it would ask the server about a transaction that is gone.
    flushSync(close);
    toast(t("transactions.remove.done"), () => act("restore_transactions", { ids: [id] }));
    await refresh();
  };
  return (
    <section className="stack tight">
      <div>
        <Button kind="danger" small icon={Trash2} onClick={() => remove().catch(toastError)}>
          {t("transactions.remove")}
        </Button>
      </div>
      <p className="quiet small">{t("transactions.remove.hint")}</p>
    </section>
  );
}
