import { Search } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../../functions/api-types.ts";
import { day } from "../../../format/dates.ts";
import { count } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";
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

const CAUSES = {
  weak_evidence: "The amounts are equal, but nothing else ties the two accounts.",
  rivals: "They fit each other, but another transaction fits as well.",
};

export function TransferQuestion({ question: { debit, credit, cause }, answer }: Props<"transfer">) {
  const decide = (linked: boolean) => () => answer(() => decideTransfer(debit.id, credit.id, linked));
  return (
    <>
      <div>
        <h3>Are these one transfer?</h3>
        <p className="quiet small">{CAUSES[cause]}</p>
      </div>
      <List>
        {[debit, credit].map((line) => (
          <TransactionRow key={line.id} line={line} open={() => openTransaction(line.id)} />
        ))}
      </List>
      <div className={styles.choices}>
        <KeyButton keyName="y" text="Yes, link them" onPress={decide(true)} />
        <KeyButton keyName="n" text="No, they are apart" onPress={decide(false)} />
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
      const change = await fileUnder(example.id, category, false);
      return { ...change, message: `${example.merchant}: ${change.message}` };
    });
  };
  const wordsOf = (category: string) => (
    <>
      <CategoryIcon category={category} />
      <span>
        {categoryLabel(category)}
        {category === example.category && <small>As it is now</small>}
        {category === hint && hint !== example.category && <small>Best guess</small>}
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
          {question.count > 1 && `${count(question.count, "transaction")}, the last on `}
          {day(example.date)} · {example.account}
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
        <KeyButton keyName="c" icon={Search} text="Another category" onPress={() => setPicking(true)} />
        <KeyButton keyName="o" kind="quiet" text="Open" onPress={() => openTransaction(example.id)} />
      </div>
      <p className="quiet small">
        {teaches
          ? "Similar transactions, past and future, follow your answer."
          : "Your answer holds for this one alone."}
      </p>
      {isPicking && (
        <Dialog title={example.merchant} onClose={() => setPicking(false)}>
          <CategoryPicker current={example.category} isMoneyIn={example.amount > 0} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}
