import { Trash2 } from "lucide-react";
import { transactionsLink } from "../../../api/links.ts";
import { act } from "../../../api/queries.ts";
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
  return (
    <section>
      <DialogButton kind="danger" small icon={Trash2} text="Remove this entry" title="Remove this cash entry?">
        <Form submit="Remove" danger onSubmit={() => act("remove_cash", { id }).then(onRemoved)}>
          <p>It goes with its tags and its note. This cannot be undone.</p>
        </Form>
      </DialogButton>
    </section>
  );
}
