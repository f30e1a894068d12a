import { Plus, X } from "lucide-react";
import { useState } from "react";
import { act } from "../../../api/queries.ts";
import { rich, t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { NumberField } from "../../../ui/fields.tsx";
import { Money } from "../../../ui/figures.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { CategoryField } from "../../../ui/household-fields.tsx";
import { saying } from "../use-changes.ts";
import styles from "./panel.module.css";
import type { Subject } from "./subject.ts";

type Part = { key: number; category?: string; size?: number };

/** The parts of a split. The last takes the rest, so they always add up. */
export function SplitForm({ transaction, changes }: Subject) {
  const { id, amount, currency, category, parts: stored } = transaction;
  const [parts, setParts] = useState<Part[]>(
    stored?.slice(0, -1).map((part, key) => ({ ...part, key })) ?? [{ key: 0 }],
  );
  const save = ({ all, text }: Values) => {
    const sized = all("category").map((category, place) => ({ category, amount: all("amount")[place] }));
    const split = { id, parts: [...sized, { category: text("rest") }] };
    const message = t("transactions.split.done", { count: split.parts.length });
    return changes.make(() => saying(message, act("split_transaction", split)));
  };
  const more = (
    <Button kind="quiet" icon={Plus} onClick={() => setParts([...parts, { key: (parts.at(-1)?.key ?? 0) + 1 }])}>
      {t("transactions.split.add")}
    </Button>
  );
  return (
    <Form submit={t("transactions.split", { isSplit: false })} onSubmit={save} extra={more}>
      <p className="quiet">
        {rich("transactions.split.lead", { amount: <Money value={Math.abs(amount)} currency={currency} /> })}
      </p>
      <div className="stack tight">
        {parts.map((part, place) => (
          <div key={part.key} className={styles.part}>
            <CategoryField
              bare
              required
              name="category"
              label={t("transactions.split.category", { part: place + 1 })}
              none={t("transactions.split.choose")}
              defaultValue={part.category}
            />
            <NumberField
              bare
              required
              name="amount"
              label={t("transactions.split.amount", { part: place + 1 })}
              placeholder={t("common.amount")}
              min={0}
              defaultValue={part.size}
            />
            {parts.length > 1 && (
              <Button
                kind="quiet"
                small
                icon={X}
                aria-label={t("transactions.split.remove", { part: place + 1 })}
                onClick={() => setParts(parts.toSpliced(place, 1))}
              />
            )}
          </div>
        ))}
        <div className={styles.part}>
          <CategoryField
            bare
            name="rest"
            label={t("transactions.split.rest")}
            defaultValue={stored?.at(-1)?.category ?? category}
          />
          <span className="quiet">{t("transactions.split.takes_rest")}</span>
        </div>
      </div>
    </Form>
  );
}
