import { userError } from "../../base/errors/user-error.ts";
import { spendingSignOf } from "../../ledger/store/corrections/turn-signs.ts";
import { editAccount } from "../../ledger/store/edit-account.ts";
import { selectImports } from "../../ledger/store/import-record.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import { rhythmOf } from "../../view/classification/rhythm.ts";
import { namesCounterparty } from "../../view/classification/similar.ts";
import { categorize } from "../../view/decisions/categorize.ts";
import { setDismissed } from "../../view/decisions/dismissals.ts";
import { requireTransaction } from "../../view/decisions/lookup.ts";
import { storeDecision } from "../../view/decisions/store.ts";
import { linkTransfer, unlinkTransfer } from "../../view/decisions/transfer-links.ts";
import type { Services } from "../../view/household/load.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { signsDoubtId } from "./accounts.ts";
import { type Doubt, exampleOf } from "./doubt.ts";
import { doubtsOf } from "./doubts.ts";
import { type Answer, CATEGORY_OF, KINDS } from "./kinds.ts";

/** The open doubt that a transaction is part of. */
export function requireDoubt(view: HouseholdView, id: number | string): Doubt {
  const row = requireTransaction(view, id);
  const doubt = doubtsOf(view).find(({ entries }) => entries.some(({ transaction }) => transaction === row));
  if (doubt) return doubt;
  throw userError("no_doubt.closed");
}

/** Settles a doubt, for all its rows and for those like them that come later. */
export async function answerDoubt(services: Services, doubt: Doubt, text: string): Promise<void> {
  const answers: Answer[] = KINDS[doubt.kind];
  const answer = answers.find((each) => each === text);
  if (!answer) throw userError("bad_answer.doubt", { text, answers: answers.join(", ") });

  if (doubt.likelierType) return settleAccount(services, doubt, answer === "yes");
  if (!doubt.otherLeg) return fileRows(services, doubt, answer);
  await (answer === "yes" ? linkTransfer : unlinkTransfer)(services, exampleOf(doubt).id, doubt.otherLeg.id);
}

async function settleAccount({ db }: Services, doubt: Doubt, isRight: boolean): Promise<void> {
  const { account } = exampleOf(doubt);
  const { id, name, type } = account;
  if (!isRight && type === "credit") return setDismissed(db, signsDoubtId(account), true);
  const sign = spendingSignOf(await selectImports(db, id));
  const turned = sign === "positive" ? "negative" : "positive";
  await editAccount(db, name, {
    type: isRight ? doubt.likelierType : type,
    spendingSign: isRight && doubt.kind === "is_reversed_card" ? turned : undefined,
  });
}

async function fileRows(services: Services, doubt: Doubt, answer: Answer): Promise<void> {
  const [example, rows] = [exampleOf(doubt), doubt.entries.map(({ transaction }) => transaction)];
  const isPay = answer === "income" && example.merchant.kind !== "person" && rhythmOf(rows) !== undefined;
  const category = isPay ? "income.salary" : (CATEGORY_OF[answer] as string);
  if (namesCounterparty(example)) return void (await categorize(services, example.id, category));
  // Other rows follow a category by their merchant. These name none, so each gets a decision of its own.
  const statements = rows.flatMap(({ id }) => storeDecision(services.db, id, { category, lesson: null }));
  await writeLedger(services.db, async () => ({ statements, result: undefined }));
}
