import { ANSWERS } from "../shared/analysis/doubts/answers.ts";
import { formatMajor, toMajor } from "../shared/base/money/amount.ts";
import { plural } from "../shared/base/text/words.ts";
import type { DoubtLine } from "../shared/tools/parts/doubts.ts";

/** A doubt with its amount in major units, as a tool's result has it. */
export function inMajorUnits(doubt: DoubtLine): DoubtLine {
  return { ...doubt, amount: toMajor(doubt.amount, doubt.currency) };
}

/** What a doubt is about, and its question. */
export function askingOf(doubt: DoubtLine): string {
  const { merchant, account, other_account, likelier_type, amount, currency, transaction_count, last } = doubt;
  const where = other_account ? `${account}, then ${doubt.other_merchant} on ${other_account}` : account;
  const stake = `${formatMajor(amount, currency)} in ${plural(transaction_count, "row")}, last on ${last}`;
  const kind = doubt.kind === "is_other_kind" ? ` It looks like: ${likelier_type}.` : "";
  return `${merchant ? `${merchant} (${where})` : where}: ${stake}\n${doubt.question}${kind}`;
}

/** A doubt, with the command for each answer. */
export function describeDoubt(doubt: DoubtLine): string {
  const commands = doubt.answers.map((answer) => `coach review ${doubt.id} ${answer}`);
  const width = Math.max(...commands.map(({ length }) => length));
  const answers = doubt.answers.map((answer, at) => `\n  ${commands[at]?.padEnd(width)}   ${ANSWERS[answer]}`);
  return `Question: ${askingOf(doubt).replace("\n", "\n  ")}${answers.join("")}`;
}
