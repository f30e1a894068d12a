import { Search } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../../functions/api-types.ts";
import { day } from "../../../format/dates.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { CategoryIcon } from "../../../ui/category.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Money } from "../../../ui/figures.tsx";
import { List } from "../../../ui/list.tsx";
import { CategoryPicker } from "../category-picker.tsx";
import { openTransaction } from "../list/use-filters.ts";
import { TransactionRow } from "../transaction-row.tsx";
import { type Change, decideTransfer, fileUnder } from "../use-changes.ts";
import { KeyButton } from "./key-button.tsx";
import styles from "./review.module.css";

export type Question = ActionResult<"read_review_queue">["questions"][number];

interface Props<Kind> {
  question: Extract<Question, { kind: Kind }>;
  answer(change: () => Promise<Change>): void;
}

export function TransferQuestion({ question: { debit, credit, cause }, answer }: Props<"transfer">) {
  const decide = (linked: boolean) => () => answer(() => decideTransfer(debit.id, credit.id, linked));
  return (
    <>
      <div>
        <h3>{t("transactions.review.pair")}</h3>
        <p className="quiet small">{cause}</p>
      </div>
      <List>
        {[debit, credit].map((line) => (
          <TransactionRow key={line.id} line={line} open={() => openTransaction(line.id)} />
        ))}
      </List>
      <div className={styles.choices}>
        <KeyButton keyName="y" text={t("transactions.review.yes")} onPress={decide(true)} />
        <KeyButton keyName="n" text={t("transactions.review.no")} onPress={decide(false)} />
      </div>
    </>
  );
}

export function MerchantQuestion({ question, answer }: Props<"merchant">) {
  const { example, stake, currency, choices, hint, teaches } = question;
  const [isPicking, setPicking] = useState(false);
  const pick = (category: string) => {
    setPicking(false);
    answer(async () => {
      const { undo, message: said } = await fileUnder(example.id, category, false);
      return { undo, message: t("transactions.review.filed", { merchant: example.merchant, said }) };
    });
  };
  const wordsOf = (category: string) => (
    <>
      <CategoryIcon category={category} />
      <span>
        {categoryLabel(category)}
        {category === example.category && <small>{t("transactions.review.now")}</small>}
        {category === hint && hint !== example.category && <small>{t("transactions.review.guess")}</small>}
      </span>
    </>
  );
  return (
    <>
      <div>
        <div className={styles.subject}>
          <h3>{example.merchant}</h3>
          <Money value={stake} currency={currency} signed />
        </div>
        <p className="quiet small">
          {t("transactions.count_and_last", { count: question.count, day: day(example.date) })} · {example.account}
        </p>
        <p className="quiet small">{example.description}</p>
      </div>
      <div className={styles.choices}>
        {choices.map((category, place) => (
          <KeyButton
            key={category}
            keyName={String(place + 1)}
            text={wordsOf(category)}
            onPress={() => pick(category)}
          />
        ))}
      </div>
      <div className="inline">
        <KeyButton keyName="c" icon={Search} text={t("transactions.review.other")} onPress={() => setPicking(true)} />
        <KeyButton keyName="o" kind="quiet" text={t("transactions.open")} onPress={() => openTransaction(example.id)} />
      </div>
      <p className="quiet small">{t("transactions.review.reach", { teaches })}</p>
      {isPicking && (
        <Dialog title={example.merchant} onClose={() => setPicking(false)}>
          <CategoryPicker current={example.category} isMoneyIn={example.amount > 0} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}
