import type { Command } from "commander";
import type { Transaction } from "../../shared/classification/transaction.ts";
import type { ReviewItem } from "../../shared/decisions/review.ts";
import { formatMinor } from "../../shared/money/amount.ts";
import { shorten } from "../../shared/text/words.ts";
import type { DoubtfulPair } from "../../shared/transfers/match.ts";
import { parseLimit } from "../limit.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";
import { recordOf, summaryOf } from "../transaction-output.ts";

interface Options {
  limit: number;
  list?: boolean;
  json?: boolean;
}

const CAUSES = {
  weak_evidence: "The amounts are equal, but nothing ties the two accounts.",
  rivals: "Another row fits as well.",
};

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .description("Settle what is uncategorised or unsure, most money first; at a terminal it asks")
    .option("--limit <count>", "how many merchants, and how many pairs", parseLimit, 20)
    .option("--list", "print the list and ask nothing")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach review --list --limit 50")
    .action(review);
}

async function review({ limit, list, json }: Options): Promise<void> {
  const { reviewOf } = await import("../../shared/decisions/review.ts");
  await withServices(async (services) => {
    const all = reviewOf(await services.view());
    const [merchants, transfers] = [all.merchants.slice(0, limit), all.transfers.slice(0, limit)];
    const more = all.merchants.length + all.transfers.length - merchants.length - transfers.length;
    if (json)
      return printJson({ merchants: merchants.map(recordOfItem), transfers: transfers.map(recordOfDoubt), more });
    if (merchants.length + transfers.length === 0) return print("Nothing to review.");
    if (!list && process.stdin.isTTY && process.stdout.isTTY) {
      const { askThroughReview } = await import("../review-prompts.ts");
      return askThroughReview(services, limit);
    }
    if (merchants.length > 0) printMerchants(merchants);
    if (merchants.length > 0 && transfers.length > 0) print("");
    if (transfers.length > 0) print(`Are these transfers?\n${transfers.map(describeDoubt).join("\n")}`);
    if (more > 0) remark(`${more} more with less at stake. Raise --limit to see them.`);
  });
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

function describeDoubt(doubt: DoubtfulPair<Transaction>): string {
  const { yes, no } = commandsFor(doubt);
  return `\n  ${summaryOf(doubt.debit)}\n  ${summaryOf(doubt.credit)}\n  ${CAUSES[doubt.cause]} Yes: ${yes}   No: ${no}`;
}

function recordOfItem(item: ReviewItem) {
  const { example, ...figures } = item;
  return { id: example.id, merchant: example.merchant.name, last: example.date, ...figures, command: commandFor(item) };
}

function recordOfDoubt(doubt: DoubtfulPair<Transaction>) {
  return { out: recordOf(doubt.debit), in: recordOf(doubt.credit), cause: doubt.cause, commands: commandsFor(doubt) };
}
