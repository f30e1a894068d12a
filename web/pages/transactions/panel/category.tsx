import { Pencil, RotateCcw, Split } from "lucide-react";
import { use, useState } from "react";
import { act } from "../../../api/queries.ts";
import { categoryLabel, groupNote } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { CategoryIcon } from "../../../ui/category.tsx";
import { CloseDialog, DialogButton } from "../../../ui/dialog.tsx";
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

  const isSplit = parts !== null;
  const takeBack = () =>
    parts
      ? saying(t("transactions.whole"), act("split_transaction", { id, parts: null }))
      : saying(t("transactions.automatic"), act("categorize_transaction", { id, category: null }));
  return (
    <section className="stack">
      <h3 className="unseen">{t("common.category")}</h3>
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
        <DialogButton small icon={Pencil} text={t("transactions.recategorise")} title={t("transactions.recategorise")}>
          <Picking {...subject} />
        </DialogButton>
        {amount !== 0 && (
          <DialogButton
            small
            icon={Split}
            text={t("transactions.split", { isSplit })}
            title={t("transactions.split.title")}
          >
            <SplitForm {...subject} />
          </DialogButton>
        )}
        {(parts || has_own_category) && (
          <Button kind="quiet" small icon={RotateCcw} onClick={() => subject.changes.make(takeBack)}>
            {t("transactions.take_back", { isSplit })}
          </Button>
        )}
      </div>
      <Why {...subject.transaction} />
    </section>
  );
}

function Picking({ transaction, changes }: Subject) {
  const close = use(CloseDialog);
  const { id, category, amount, similar_count: similar } = transaction;
  const [only, setOnly] = useState(false);
  const reach = (isOnly: boolean) =>
    ({ type: "radio", name: "reach", checked: only === isOnly, onChange: () => setOnly(isOnly) }) as const;
  const pick = (picked: string) => {
    close?.();
    changes.make(() => fileUnder(id, picked, only)).catch(toastError);
  };
  return (
    <>
      {similar === null ? (
        <p className="quiet small">{t("transactions.reach.none")}</p>
      ) : (
        <div className="stack tight" role="radiogroup" aria-label={t("transactions.reach")}>
          <CheckField
            label={t("transactions.reach.all", { similar })}
            hint={t("transactions.reach.hint", { similar })}
            {...reach(false)}
          />
          <CheckField label={t("transactions.reach.one")} {...reach(true)} />
        </div>
      )}
      <CategoryPicker current={category} isMoneyIn={amount > 0} onPick={pick} />
    </>
  );
}
