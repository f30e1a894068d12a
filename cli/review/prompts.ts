import { autocomplete, intro, isCancel, log, outro, select } from "@clack/prompts";
import { answerDoubt } from "../../shared/analysis/doubts/answer-doubt.ts";
import { ANSWERS } from "../../shared/analysis/doubts/answers.ts";
import { exampleOf } from "../../shared/analysis/doubts/doubt.ts";
import { doubtsIn, type Stake } from "../../shared/analysis/doubts/doubts.ts";
import { beyondDoubts, type ReviewItem } from "../../shared/analysis/doubts/review.ts";
import { isExpense } from "../../shared/base/categories/tree.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { oneLine, plural, shorten } from "../../shared/base/text/words.ts";
import { doubtLine } from "../../shared/tools/parts/doubts.ts";
import type { Transaction } from "../../shared/view/classification/transaction.ts";
import { categorize } from "../../shared/view/decisions/categorize.ts";
import { linkTransfer, unlinkTransfer } from "../../shared/view/decisions/transfer-links.ts";
import type { Services } from "../../shared/view/household/load.ts";
import type { HouseholdView } from "../../shared/view/household/view.ts";
import type { Pair } from "../../shared/view/transfers/leg.ts";
import { askingOf, inMajorUnits } from "../doubts.ts";
import { printable } from "../output.ts";
import { summaryOf } from "../transaction-output.ts";

const SKIP = { value: "skip", label: "Skip" };

/** Asks about the doubts that move a total, then other pairs, then merchants. Each answer is saved at once, so stopping loses nothing. */
export async function askThroughReview(services: Services, limit: number): Promise<void> {
  intro("Review. Each answer is saved at once; Esc stops.");
  // One answer can settle other questions, so the next one is always taken from the ledger as it is now.
  const askEach = async <Item>(
    itemsOf: (view: HouseholdView) => Item[],
    keyOf: (item: Item) => string | number,
    ask: (services: Services, item: Item) => Promise<boolean>,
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

  const goesOn =
    (await askEach(doubtsIn, ({ doubt }) => exampleOf(doubt).id, askAboutDoubt)) &&
    (await askEach(
      (view) => beyondDoubts(view).transfers,
      ({ debit, credit }) => `${debit.id} ${credit.id}`,
      askAboutPair,
    ));
  if (goesOn)
    await askEach(
      (view) => beyondDoubts(view).merchants,
      ({ example }) => example.id,
      askAboutMerchant,
    );
  const view = await services.view();
  const { merchants, transfers } = beyondDoubts(view);
  outro(`${plural(doubtsIn(view).length + merchants.length + transfers.length, "question")} left.`);
}

/** False when the user stops. */
async function askAboutDoubt(services: Services, stake: Stake): Promise<boolean> {
  const line = inMajorUnits(doubtLine(stake));
  const answer = await select({
    message: printable(askingOf(line)),
    options: [SKIP, ...line.answers.map((value) => ({ value, label: ANSWERS[value] }))],
  });
  if (isCancel(answer)) return false;
  if (answer !== SKIP.value) await answerDoubt(services, stake.doubt, answer);
  return true;
}

/** False when the user stops. */
async function askAboutPair(services: Services, { debit, credit }: Pair<Transaction>): Promise<boolean> {
  const answer = await select({
    message: `Are these one transfer?\n${summaryOf(debit)}\n${summaryOf(credit)}`,
    options: [SKIP, { value: "yes", label: "Yes, link them" }, { value: "no", label: "No, and do not ask again" }],
  });
  if (answer === "yes") await linkTransfer(services, debit.id, credit.id);
  if (answer === "no") await unlinkTransfer(services, debit.id, credit.id);
  return !isCancel(answer);
}

/** False when the user stops. */
async function askAboutMerchant(services: Services, item: ReviewItem): Promise<boolean> {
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
  const { changed } = await categorize(services, example.id, answer);
  log.success(`Changed ${plural(changed.length, "row")}.`);
  return true;
}
