import type { Command } from "commander";
import { doubtActions } from "../../shared/actions/transactions/doubts.ts";
import { recordOf } from "../../shared/actions/transactions/lines.ts";
import { requireDoubt } from "../../shared/analysis/doubts/answer-doubt.ts";
import { type Doubt, exampleOf } from "../../shared/analysis/doubts/doubt.ts";
import { doubtsIn, type Stake } from "../../shared/analysis/doubts/doubts.ts";
import { beyondDoubts, type ReviewItem, reviewOf } from "../../shared/analysis/doubts/review.ts";
import { message } from "../../shared/base/messages/message.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { plural, shorten } from "../../shared/base/text/words.ts";
import { doubtLine } from "../../shared/tools/parts/doubts.ts";
import type { Transaction } from "../../shared/view/classification/transaction.ts";
import type { HouseholdView } from "../../shared/view/household/view.ts";
import type { DoubtfulPair } from "../../shared/view/transfers/match.ts";
import { act } from "../change.ts";
import { describeDoubt, inMajorUnits } from "../doubts.ts";
import { parseLimit } from "../limit.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { askThroughReview } from "../review/prompts.ts";
import { withServices } from "../services.ts";
import { summaryOf } from "../transaction-output.ts";

interface Options {
  limit: number;
  list?: boolean;
  json?: boolean;
}

export default function addReviewCommand(program: Command): void {
  program
    .command("review")
    .argument("[id]", "a question, by one of its transactions")
    .argument("[answer]", "its answer")
    .option("--limit <count>", "how many questions of each sort", parseLimit, 20)
    .option("--list", "print the list and ask nothing")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExamples:\n  coach review --list --limit 50\n  coach review 412 income")
    .action((id, answer, options) => (id === undefined ? review(options) : answerOne(id, answer)));
}

/** Lists the doubts, uncategorised merchants and possible transfers. At a terminal, asks about each instead. */
function review({ limit, list, json }: Options): Promise<void> {
  return withServices(async (services) => {
    const view = await services.view();
    if (json) return printJson(recordOfReview(view, limit));
    const [doubts, { merchants, transfers }] = [doubtsIn(view), beyondDoubts(view)];
    if (doubts.length + merchants.length + transfers.length === 0) return print("Nothing to review.");
    if (!list && process.stdin.isTTY && process.stdout.isTTY) return askThroughReview(services, limit);

    for (const stake of doubts.slice(0, limit)) print(`${describeStake(stake)}\n`);
    if (merchants.length > 0) printMerchants(merchants.slice(0, limit));
    if (merchants.length > 0 && transfers.length > 0) print("");
    if (transfers.length > 0) print(`Are these transfers?\n${transfers.slice(0, limit).map(describePair).join("\n")}`);
    const more = countBeyond(limit, doubts, merchants, transfers);
    if (more > 0) remark(`${more} more with less at stake. Raise --limit to see them.`);
  });
}

/** Answers the question that a transaction is part of, or with no answer prints it. */
function answerOne(id: string, answer: string | undefined): Promise<void> {
  return withServices(async (services) => {
    const view = await services.view();
    const doubt = requireDoubt(view, id);
    if (answer === undefined)
      return print(describeStake(doubtsIn(view).find((stake) => stake.doubt === doubt) as Stake));
    await act(services, doubtActions.answer_doubt, { id: Number(id), answer });
    print(`Settled. To change your answer: ${wayBack(doubt)}`);
    print(`${plural(doubtsIn(await services.view()).length, "question")} on the totals left.`);
  });
}

function wayBack(doubt: Doubt): string {
  const { id } = exampleOf(doubt);
  if (doubt.likelierType) return "coach account set NAME --type TYPE --spending-sign SIGN";
  return doubt.otherLeg
    ? `coach transfer link (or unlink) ${id} ${doubt.otherLeg.id}`
    : `coach categorize ${id} --clear`;
}

function describeStake(stake: Stake): string {
  return describeDoubt(inMajorUnits(doubtLine(stake)));
}

function countBeyond(limit: number, ...lists: unknown[][]): number {
  return lists.reduce((sum, { length }) => sum + Math.max(0, length - limit), 0);
}

function printMerchants(items: ReviewItem[]): void {
  printTable(items, [
    ["At stake", ({ stakeMinor, currency }) => formatMinor(stakeMinor, currency), "right"],
    ["Rows", ({ count }) => String(count), "right"],
    ["Merchant", ({ example }) => shorten(example.merchant.name, 36)],
    ["Last", ({ example }) => example.date],
    ["Now", ({ category }) => category ?? "uncategorised"],
    ["To settle it", commandFor],
  ]);
}

function commandFor({ example, hint }: ReviewItem): string {
  return `coach categorize ${example.id} ${hint ?? "CATEGORY"}`;
}

function commandsFor({ debit, credit }: DoubtfulPair<Transaction>) {
  const ids = `${debit.id} ${credit.id}`;
  return { yes: `coach transfer link ${ids}`, no: `coach transfer unlink ${ids}` };
}

function describePair(pair: DoubtfulPair<Transaction>): string {
  const { yes, no } = commandsFor(pair);
  const [debit, credit] = [pair.debit, pair.credit].map(recordOf).map(summaryOf);
  return `\n  ${debit}\n  ${credit}\n  ${message(`doubt.cause.${pair.cause}`)} Yes: ${yes}   No: ${no}`;
}

function recordOfReview(view: HouseholdView, limit: number) {
  const [doubts, { merchants, transfers }] = [doubtsIn(view), reviewOf(view)];
  return {
    doubts: doubts.slice(0, limit).map(recordOfStake),
    merchants: merchants.slice(0, limit).map(recordOfItem),
    transfers: transfers.slice(0, limit).map(recordOfPair),
    more: countBeyond(limit, merchants, transfers),
  };
}

function recordOfStake(stake: Stake) {
  const line = inMajorUnits(doubtLine(stake));
  const commands = Object.fromEntries(line.answers.map((answer) => [answer, `coach review ${line.id} ${answer}`]));
  return { ...line, stakeMinor: stake.amountMinor, commands };
}

function recordOfItem(item: ReviewItem) {
  const { example, ...figures } = item;
  return { id: example.id, merchant: example.merchant.name, last: example.date, ...figures, command: commandFor(item) };
}

function recordOfPair(pair: DoubtfulPair<Transaction>) {
  return { out: recordOf(pair.debit), in: recordOf(pair.credit), cause: pair.cause, commands: commandsFor(pair) };
}
