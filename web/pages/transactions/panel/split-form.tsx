import { Plus, X } from "lucide-react";
import { useState } from "react";
import { act } from "../../../api/queries.ts";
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
    return changes.make(() => saying(`Split in ${split.parts.length}.`, act("split_transaction", split)));
  };
  const more = (
    <Button kind="quiet" icon={Plus} onClick={() => setParts([...parts, { key: (parts.at(-1)?.key ?? 0) + 1 }])}>
      Add a part
    </Button>
  );
  return (
    <Form submit="Split" onSubmit={save} extra={more}>
      <p className="quiet">
        Say how much of this <Money value={Math.abs(amount)} currency={currency} /> goes where.
      </p>
      <div className="stack tight">
        {parts.map((part, place) => (
          <div key={part.key} className={styles.part}>
            <CategoryField
              bare
              required
              name="category"
              label={`Category of part ${place + 1}`}
              none="Choose a category…"
              defaultValue={part.category}
            />
            <NumberField
              bare
              required
              name="amount"
              label={`Amount of part ${place + 1}`}
              placeholder="Amount"
              min={0}
              defaultValue={part.size}
            />
            {parts.length > 1 && (
              <Button
                kind="quiet"
                small
                icon={X}
                aria-label={`Remove part ${place + 1}`}
                onClick={() => setParts(parts.toSpliced(place, 1))}
              />
            )}
          </div>
        ))}
        <div className={styles.part}>
          <CategoryField
            bare
            name="rest"
            label="Category of the rest"
            defaultValue={stored?.at(-1)?.category ?? category}
          />
          <span className="quiet">takes the rest</span>
        </div>
      </div>
    </Form>
  );
}
