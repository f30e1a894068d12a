import { Pencil, RotateCcw, Split } from "lucide-react";
import { useState } from "react";
import { act } from "../../../api/queries.ts";
import { count } from "../../../format/figures.ts";
import { categoryLabel, groupNote } from "../../../format/labels.ts";
import { Button } from "../../../ui/button.tsx";
import { CategoryIcon } from "../../../ui/category.tsx";
import { Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { CheckField } from "../../../ui/fields.tsx";
import { Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { toastError } from "../../../ui/toast.tsx";
import { CategoryPicker } from "../category-picker.tsx";
import { fileUnder, saying } from "../use-changes.ts";
import { SplitForm } from "./split-form.tsx";
import type { Subject } from "./subject.ts";
import { Why } from "./why.tsx";

/** A transaction's category or its split, the reason for it, and the ways to change it. */
export function CategorySection(subject: Subject) {
  const { id, category, parts, amount, currency, has_own_category } = subject.transaction;
  const [isPicking, setPicking] = useState(false);
  const takeBack = () =>
    parts
      ? saying("It is whole again.", act("split_transaction", { id, parts: null }))
      : saying("Its category is automatic again.", act("categorize_transaction", { id, category: null }));
  return (
    <section className="stack">
      <h3 className="unseen">Category</h3>
      <List>
        {(parts ?? [{ category, size: undefined }]).map((part, place) => (
          <Row
            key={place}
            icon={<CategoryIcon category={part.category} />}
            title={categoryLabel(part.category)}
            detail={groupNote(part.category)}
            value={part.size && <Money value={part.size} currency={currency} />}
          />
        ))}
      </List>
      <div className="inline">
        <Button small icon={Pencil} onClick={() => setPicking(true)}>
          Change category
        </Button>
        {amount !== 0 && (
          <DialogButton small icon={Split} text={parts ? "Edit split" : "Split"} title="Split between categories">
            <SplitForm {...subject} />
          </DialogButton>
        )}
        {(parts || has_own_category) && (
          <Button kind="quiet" small icon={RotateCcw} onClick={() => subject.changes.make(takeBack)}>
            {parts ? "Make whole" : "Make automatic"}
          </Button>
        )}
      </div>
      <Why id={id} />
      {isPicking && <Picking {...subject} close={() => setPicking(false)} />}
    </section>
  );
}

function Picking({ transaction, changes, close }: Subject & { close(): void }) {
  const { id, category, amount, similar_count: similar } = transaction;
  const [only, setOnly] = useState(false);
  const pick = (picked: string) => {
    close();
    changes.make(() => fileUnder(id, picked, only)).catch(toastError);
  };
  return (
    <Dialog title="Change category" onClose={close}>
      {similar === null ? (
        <p className="quiet small">Its text names no merchant, so only this transaction changes.</p>
      ) : (
        <div className="stack tight" role="radiogroup" aria-label="What changes">
          <CheckField
            type="radio"
            name="reach"
            label={similar > 0 ? `This and ${count(similar, "similar transaction")}` : "This and any like it"}
            hint={
              similar > 0
                ? "Their refunds and future ones will follow too."
                : "There is no other yet. Future ones will follow."
            }
            checked={!only}
            onChange={() => setOnly(false)}
          />
          <CheckField type="radio" name="reach" label="Only this one" checked={only} onChange={() => setOnly(true)} />
        </div>
      )}
      <CategoryPicker current={category} isMoneyIn={amount > 0} onPick={pick} />
    </Dialog>
  );
}
