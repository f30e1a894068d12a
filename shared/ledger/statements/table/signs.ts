import { message } from "../../../base/messages/message.ts";
import type { ReadOptions } from "../../../base/money/statement.ts";
import { fileError } from "../file-error.ts";
import type { Report } from "../report.ts";
import { type Fit, fitEitherWay, isProof } from "./chain.ts";
import type { Entry } from "./entry.ts";
import type { Layout } from "./layout.ts";
import type { Plan } from "./plans.ts";
import { cellAt } from "./row.ts";
import { signedAs } from "./row-words.ts";
import { type SignEvidence, SURE, sideByWords, signEvidence, type Verdict, weighSigns } from "./sign-evidence.ts";
import { signByAction } from "./trade-signs.ts";

/** A table's rows before their signs are settled, and how they were read. */
export interface AccountRows {
  entries: Entry[];
  layout: Layout;
  plan: Plan;
  options: ReadOptions;
  report: Report;
}

/** Rows whose signs are settled, so that money out is negative. */
export interface Signed {
  entries: Entry[];
  /** True when the file shows spending, and so what is owed, as positive. */
  isFlipped: boolean;
}

/** Makes money out negative and folds fees in. Throws `ambiguous_sign` if the file does not show which is which. */
export function settleSigns(rows: AccountRows): Signed {
  const signed = rows.plan.isSided ? byColumns(rows) : (bySides(rows) ?? byConvention(rows));
  signByAction(signed.entries, rows.layout);
  for (const entry of signed.entries) entry.amount = entry.amount - entry.fee + 0;
  return signed;
}

/** Signs from a column for each side. With no header the one with a minus passes for debits, but a card's holds its payments. */
function byColumns(rows: AccountRows): Signed {
  const { entries, layout, options } = rows;
  if (!layout.money.isGuessed) return { entries, isFlipped: false };
  const evidence = signEvidence(entries, layout, 0, options);
  const sign = options.spendingSign ?? (evidence.positives > evidence.negatives && weighSigns(evidence)?.sign);
  return sign === "positive" ? turned(entries) : { entries, isFlipped: false };
}

function turned(entries: Entry[]): Signed {
  for (const entry of entries) entry.amount = 0 - entry.amount;
  return { entries, isFlipped: true };
}

/** Signs from a direction column, from CR and DR, or from a plus on credits alone. */
function bySides({ entries, layout, report }: AccountRows): Signed | null {
  const sides = new Set(entries.map(({ side }) => side));
  const hasMinus = entries.some(({ amount, side }) => amount < 0 && side !== "debit");
  const debits = entries.filter(({ side }) => side === "debit");
  const hasSignedDebits = layout.money.direction && debits.some(({ amount }) => amount < 0);
  if (hasSignedDebits || (hasMinus && sides.has(undefined))) return null;
  const plusMarksCredits =
    entries.some(({ hasPlus }) => hasPlus) && entries.some((entry) => !entry.hasPlus && entry.amount);
  if (!sides.has("debit") && !sides.has("credit") && !plusMarksCredits) return null;
  // Where only one side has a mark that we know, the rows with none or with another letter are the other.
  const unmarked = sides.has("debit") ? "credit" : "debit";
  const kept = entries.filter((entry) => {
    const word = cellAt(entry.row, layout.money.direction);
    const isOpen =
      !entry.side && entry.amount !== 0 && (word.length > 1 || (sides.has("debit") && sides.has("credit")));
    const side = isOpen ? sideByWords(entry, layout) : (entry.side ?? (entry.hasPlus ? "credit" : unmarked));
    if (!side) report.unreadable(entry.row, message("unreadable.no_side"));
    entry.amount = signedAs(side, entry.amount);
    return side;
  });
  report.explain("read.sides");
  return { entries: kept, isFlipped: !sides.has("debit") && sides.has(undefined) };
}

function byConvention(rows: AccountRows): Signed {
  const { entries, layout, options, report } = rows;
  const booked = rows.plan.balance ? entries.filter(({ pending }) => !pending) : [];
  const fit = fitEitherWay(booked);
  if (isProof(fit) && fit.along > 0 && fit.against > 0 && entries.every(({ amount }) => amount >= 0)) {
    return byBalances(rows, fit);
  }
  const evidence = signEvidence(entries, layout, isProof(fit) ? Math.sign(fit.along - fit.against) : 0, options);
  const verdict = chosen(evidence, rows) ?? weighSigns(evidence);
  if (!verdict) throw ambiguous(rows);
  const finding = message("read.sign", { sign: verdict.sign, why: verdict.why, isOverruled: false });
  report.add({ reading: [finding] });
  if (verdict.isDoubtful) report.warn("misread.sign", { finding });
  return verdict.sign === "positive" ? turned(entries) : { entries, isFlipped: false };
}

function chosen(evidence: SignEvidence, { options, report }: AccountRows): Verdict | null {
  const sign = options.spendingSign;
  if (!sign) return null;
  const found = weighSigns(evidence);
  if (!found || found.sign === sign || found.isDoubtful) return { sign, why: "chosen" };
  const finding = message("read.sign", { sign: found.sign, why: found.why, isOverruled: true });
  report.warn("misread.sign_choice", { finding, chosen: sign, isFirm: Boolean(found.isFirm) });
  return found.isFirm ? found : { sign, why: "chosen" };
}

/** Amounts with no sign at all, beside a balance that rises and falls. */
function byBalances({ entries, layout, options, report }: AccountRows, fit: Fit<Entry>): Signed {
  const steps = new Map<Entry, number>();
  let previous: number | null = 0;
  for (const entry of fit.links) {
    const step = entry.balance === null || previous === null ? Number.NaN : entry.balance - previous;
    if (Math.abs(step) === entry.amount) steps.set(entry, step);
    previous = entry.balance;
  }
  const stepped = [...steps].map(([entry, amount]) => ({ ...entry, amount }));
  const { kind, reversedCard } = signEvidence(stepped, layout, 1, options);
  const isOwed = kind ? kind === "credit" || kind === "loan" : reversedCard >= SURE;
  if (isOwed) for (const [entry, step] of steps) steps.set(entry, 0 - step);
  const kept = entries.filter((entry) => {
    const side = steps.has(entry) ? undefined : sideByWords(entry, layout);
    const amount = steps.get(entry) ?? (side && signedAs(side, entry.amount));
    if (amount === undefined) report.unreadable(entry.row, message("unreadable.no_sign"));
    else entry.amount = amount;
    return amount !== undefined;
  });
  report.explain("read.signs_by_balance");
  return { entries: kept, isFlipped: isOwed };
}

function ambiguous({ entries, plan, options }: AccountRows) {
  const { row } = entries.find(({ amount }) => amount > 0) ?? (entries[0] as Entry);
  const text = plan.parts.map(({ column }) => cellAt(row, column)).join("");
  return fileError(options.fileName, row.line, "ambiguous_sign.open", { text });
}
