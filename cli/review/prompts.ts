import { autocomplete, intro, isCancel, log, outro, select } from "@clack/prompts";
import { changeActions } from "../../shared/actions/transactions/changes.ts";
import { doubtActions } from "../../shared/actions/transactions/doubts.ts";
import { recordOf } from "../../shared/actions/transactions/lines.ts";
import { exampleOf } from "../../shared/analysis/doubts/doubt.ts";
import { doubtsIn, type Stake } from "../../shared/analysis/doubts/doubts.ts";
import { beyondDoubts, type ReviewItem } from "../../shared/analysis/doubts/review.ts";
import { isExpense } from "../../shared/base/categories/tree.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { oneLine, plural, shorten } from "../../shared/base/text/words.ts";
import { doubtLine, wordsAround } from "../../shared/tools/parts/doubts.ts";
import type { Transaction } from "../../shared/view/classification/transaction.ts";
import type { HouseholdView } from "../../shared/view/household/view.ts";
import type { Pair } from "../../shared/view/transfers/leg.ts";
import { act } from "../change.ts";
import { askingOf, inMajorUnits } from "../doubts.ts";
import { printable } from "../output.ts";
import type { LocalServices } from "../services.ts";
import { summaryOf } from "../transaction-output.ts";

const SKIP = { value: "skip", label: "Skip" };

/** Asks about the doubts that move a total, then other pairs, then merchants. Each answer is saved at once, so stopping loses nothing. */
export async function askThroughReview(services: LocalServices, limit: number): Promise<void> {
  intro("Review. Each answer is saved at once; Esc stops.");
  // One answer can settle other questions, so the next one is always taken from the ledger as it is now.
  const askEach = async <Item>(
    itemsOf: (view: HouseholdView) => Item[],
    keyOf: (item: Item) => string | number,
    ask: (services: LocalServices, item: Item) => Promise<boolean>,
  ) => {
    const asked = new Set<string | number>();
    while (asked.size < limit) {
      const item = itemsOf(await services.view()).find((candidate) => !asked.has(keyOf(candidate)));
      if (!item) break;
      asked.add(keyOf(item));
      if (!(await ask(services, item))) return false;
    }
    return true;
  };

  const pairsIn = (view: HouseholdView) => beyondDoubts(view).transfers;
  const merchantsIn = (view: HouseholdView) => beyondDoubts(view).merchants;
  const goesOn =
    (await askEach(doubtsIn, ({ doubt }) => exampleOf(doubt).id, askAboutDoubt)) &&
    (await askEach(pairsIn, ({ debit, credit }) => `${debit.id} ${credit.id}`, askAboutPair));
  if (goesOn) await askEach(merchantsIn, ({ example }) => example.id, askAboutMerchant);
  const view = await services.view();
  const { merchants, transfers } = beyondDoubts(view);
  outro(`${plural(doubtsIn(view).length + merchants.length + transfers.length, "question")} left.`);
}

/** False when the user stops. */
async function askAboutDoubt(services: LocalServices, stake: Stake): Promise<boolean> {
  const line = inMajorUnits(doubtLine(stake));
  const answer = await select({
    message: printable(askingOf(line).join("\n")),
    options: [SKIP, ...wordsAround(line).choices.map(({ answer, label }) => ({ value: answer, label: String(label) }))],
  });
  if (isCancel(answer)) return false;
  if (answer !== SKIP.value) await act(services, doubtActions.answer_doubt, { id: line.id, answer });
  return true;
}

/** False when the user stops. */
async function askAboutPair(services: LocalServices, { debit, credit }: Pair<Transaction>): Promise<boolean> {
  const answer = await select({
    message: `Are these one transfer?\n${summaryOf(recordOf(debit))}\n${summaryOf(recordOf(credit))}`,
    options: [SKIP, { value: "yes", label: "Yes, link them" }, { value: "no", label: "No, and do not ask again" }],
  });
  if (isCancel(answer)) return false;
  const decision = { id: debit.id, other: credit.id, linked: answer === "yes" };
  if (answer !== SKIP.value) await act(services, changeActions.decide_transfer, decision);
  return true;
}

/** False when the user stops. */
async function askAboutMerchant(services: LocalServices, item: ReviewItem): Promise<boolean> {
  const { example, count, stakeMinor, currency } = item;
  const likely = new Set([item.hint, item.category].filter((category) => category !== null));
  const fitsDirection = (category: string) => Number(isExpense(category) === stakeMinor < 0);
  const others = [...(await services.view()).categories]
    .filter((category) => !likely.has(category))
    .sort((a, b) => fitsDirection(b) - fitsDirection(a));
  const text = shorten(oneLine(example.description), 60);
  const answer = await autocomplete({
    message: `${text}: ${formatMinor(stakeMinor, currency)} in ${plural(count, "row")}, last on ${example.date}`,
    options: [SKIP, ...[...likely].map((value) => ({ value, hint: "likely" })), ...others.map((value) => ({ value }))],
    maxItems: 8,
  });
  if (isCancel(answer)) return false;
  if (typeof answer !== "string" || answer === SKIP.value) return true;
  const { changed } = await act(services, changeActions.categorize_transaction, { id: example.id, category: answer });
  log.success(`Changed ${plural(changed, "row")}.`);
  return true;
}
