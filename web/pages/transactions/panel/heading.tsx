import { Trash2 } from "lucide-react";
import { flushSync } from "react-dom";
import { transactionsLink } from "../../../api/links.ts";
import { read, refresh } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { MoreLink } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Badge, Facts, Money } from "../../../ui/figures.tsx";
import { Form } from "../../../ui/form.tsx";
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
        {pending && <Badge tone="warn">Pending</Badge>}
        <MoreLink to={transactionsLink({ merchant })}>All with this name</MoreLink>
      </div>
      <Facts
        lines={[
          ["Day", day(date, "long")],
          ["Account", account],
          [is_cash ? "Text" : "Bank’s\u00a0text", description],
        ]}
      />
    </section>
  );
}

export function RemoveCash({ id, onRemoved }: { id: number; onRemoved(): void }) {
  const remove = async () => {
    await read("remove_cash", { id });
    // The panel closes before the reload, or it would ask why a row that is gone has its category.
    flushSync(onRemoved);
    await refresh();
  };
  return (
    <section>
      <DialogButton kind="danger" small icon={Trash2} text="Remove this entry" title="Remove this cash entry?">
        <Form submit="Remove" danger onSubmit={remove}>
          <p>It goes with its tags and its note. This cannot be undone.</p>
        </Form>
      </DialogButton>
    </section>
  );
}
