import type { AccountKind, ReadOptions } from "../../../base/money/statement.ts";
import { weighColumns } from "../kinds/column-weights.ts";
import { weighRows } from "../kinds/row-weights.ts";
import { sampleOf, shapeOf } from "../kinds/shape.ts";
import { addWeights, heaviestKind, leadOf } from "../kinds/weights.ts";
import { weighName } from "../kinds/words.ts";
import { type Entry, statementRow } from "./entry.ts";
import type { Layout } from "./layout.ts";
import { mayBeLoanMonth } from "./loans.ts";
import { cellAt } from "./row.ts";
import { CARD_PAYMENT, INTEREST, MONEY_IN, MONEY_OUT, type Side } from "./row-words.ts";
import { phraseOf } from "./vocabulary.ts";

/** What a file shows of its sign convention. A vote is above zero for "money out is negative", below for the reverse. */
export interface SignEvidence {
  positives: number;
  negatives: number;
  /** The vote of the rows marked debit or credit. */
  sides: number;
  /** The vote of the running balance, if it is what the account holds. */
  balances: number;
  /** The vote of the rows that read as the payment of a card. */
  cardPayments: number;
  /** The vote of words such as "salary" and "purchase". */
  words: number;
  /** The vote of a loan's level repayments. */
  repayments: number;
  /** How far a card leads the other kinds, if the positive rows are the purchases. */
  reversedCard: number;
  /** True when the rows as they stand are those of savings, a wallet or a broker, where most may well be money in. */
  mayBeMostlyIn: boolean;
  /** The account's kind, if the user, the title or the columns leave no doubt of it. */
  kind: AccountKind | undefined;
  /** True when the file has columns that only a bank account's export has. */
  isBankLayout: boolean;
  /** True when no header names the amounts. */
  isGuessed: boolean;
}

/** The sign that a file gives to money out, and why. */
export interface Verdict {
  sign: "negative" | "positive";
  /** One of the cases of the message `read.sign`. */
  why: string;
  /** True if it outweighs the user's choice of sign. */
  isFirm?: boolean;
  /** True if the user should be warned that it may be wrong. */
  isDoubtful?: boolean;
}

/** How far a kind's weight must lead the others for the kind to be taken as known. */
export const SURE = 4;

const SAMPLE = 1000;
const PAYMENT = /^(?:(?:online|mobile|internet|direct debit|automatic) )?payment$|\bautopay\b/;

/** Gathers the evidence from rows spread over the file. */
export function signEvidence(entries: Entry[], layout: Layout, balances: number, options: ReadOptions): SignEvidence {
  const votes = { positives: 0, negatives: 0, sides: 0, balances, cardPayments: 0, words: 0 };
  const evidence = { ...votes, ...shapeEvidence(entries, layout, options) };
  const { kind } = evidence;
  for (const entry of spread(entries)) {
    const sign = Math.sign(entry.amount);
    if (sign === 0) continue;
    evidence[sign > 0 ? "positives" : "negatives"]++;
    evidence.sides += sign * voteOf(entry.side);
    const phrases = phrasesOf(entry, layout);
    const isPayment = (phrase: string) => CARD_PAYMENT.test(phrase) || (kind === "credit" && PAYMENT.test(phrase));
    if (phrases.some(isPayment)) evidence.cardPayments += sign;
    else evidence.words += sign * voteOf(sideIn(phrases, kind));
  }
  return evidence;
}

/** The evidence from the columns, and from weighing the account's kind with the signs as they are and reversed. */
function shapeEvidence(entries: Entry[], layout: Layout, options: ReadOptions) {
  const rows = sampleOf(entries).map((entry) => statementRow(entry, layout));
  const account = entries[0]?.title.account;
  const columns = weighColumns(layout);
  // One month has no level repayments to show. Its shape makes up for that, so that a name or a column can decide.
  const isLoanMonth = mayBeLoanMonth(entries, layout);
  const outside = [columns, weighName(account?.name, 6), weighName(options.fileName, 2), { loan: isLoanMonth ? 5 : 0 }];
  const asIs = addWeights([...outside, weighRows(shapeOf(rows))]);
  const reversed = addWeights([...outside, weighRows(shapeOf(rows, true))]);
  const isLoan = [asIs, reversed].some((weights) => leadOf("loan", weights) >= 2);
  const byColumns = (["investment", "wallet"] as const).find((kind) => leadOf(kind, columns) > SURE);
  const shown = byColumns ?? (isLoan ? "loan" : undefined) ?? (layout.isCard ? "credit" : undefined);
  return {
    kind: options.accountType ?? account?.type ?? shown,
    repayments: isLoanMonth ? -1 : Math.sign((asIs.loan ?? 0) - (reversed.loan ?? 0)),
    reversedCard: leadOf("credit", reversed),
    mayBeMostlyIn: !["checking", "credit"].includes(heaviestKind(asIs)),
    isBankLayout: !!layout.otherAccount || layout.money.plans.some(({ balance, needsProof }) => balance && !needsProof),
    isGuessed: layout.money.isGuessed,
  };
}

// Even steps could fall in with a file's rhythm, and meet nothing but its salaries.
function spread(entries: Entry[]): Entry[] {
  if (entries.length <= SAMPLE) return entries;
  return Array.from(
    { length: SAMPLE },
    (_, at) => entries[Math.floor(((at * Math.SQRT2) % 1) * entries.length)] as Entry,
  );
}

/** Whether a row's words say that the money went out or came in. */
export function sideByWords(entry: Entry, layout: Layout): Side | undefined {
  const phrases = phrasesOf(entry, layout);
  return sideIn(phrases, undefined) ?? (phrases.some((phrase) => /thank you/.test(phrase)) ? "credit" : undefined);
}

/** The convention that the evidence shows, or null if it shows none. */
export function weighSigns(evidence: SignEvidence): Verdict | null {
  const { positives, negatives, sides, cardPayments, words, kind } = evidence;
  if (positives + negatives === 0) return verdict(1, "usual");
  if (Math.abs(sides) * 2 > positives + negatives) {
    return { ...verdict(sides, "sides"), isFirm: true };
  }
  if (kind === "credit") return weighCard(evidence);
  if (kind === "loan" && evidence.repayments !== 0) return verdict(evidence.repayments, "repayments");
  if (kind === "wallet" || kind === "investment") return verdict(evidence.balances || 1, "usual");
  if (!kind && positives > negatives && evidence.reversedCard >= leadToTurn(evidence)) {
    return verdict(-1, "card");
  }
  const looksLikeCard = cardPayments < 0 && words <= 0 && positives >= negatives * (kind ? 3 : 1);
  if (looksLikeCard && !(kind && evidence.balances > 0)) return verdict(-1, "payment");
  return weighBankAccount(evidence);
}

/** The `reversedCard` needed to reverse a file's signs. It is lower where nothing supports them as they stand. */
function leadToTurn({ positives, negatives, balances, words, isBankLayout }: SignEvidence): number {
  if (words > 0) return SURE;
  // With no minus at all, the file may be one that leaves out every sign.
  if (negatives === 0) return 2;
  if (balances > 0 || (isBankLayout && balances === 0)) return 1.5;
  // A household is not paid many odd little sums.
  return positives >= 6 && positives >= negatives * 3 ? -1 : 0.5;
}

function weighCard({ positives, negatives, cardPayments, words, reversedCard }: SignEvidence): Verdict | null {
  const majority = negatives - positives;
  // A shop can say "thank you" too, so a payment counts only where the other rows don't speak against it.
  if (cardPayments !== 0 && cardPayments * (words + majority) >= 0) return verdict(cardPayments, "payment");
  if (words !== 0 && words * majority >= 0) return verdict(words, "words");
  if (cardPayments !== 0 && words === 0 && Math.abs(cardPayments) >= Math.abs(majority)) {
    return verdict(cardPayments, "payments");
  }
  if (majority <= 0 && positives < negatives * 2) return null;
  const isClear = majority < 0 ? reversedCard >= SURE : negatives >= Math.max(3, positives * 3);
  return { ...verdict(majority, "purchases"), isDoubtful: !isClear };
}

function weighBankAccount(evidence: SignEvidence): Verdict | null {
  const { positives, negatives, balances, words, kind } = evidence;
  const isMostlyOut = words < 0 && positives > negatives;
  const mayBeCard = !kind && words <= 0 && positives >= 6 && positives > negatives && evidence.reversedCard >= -1;
  if (mayBeCard && balances >= 0) return null;
  if (balances > 0 && (kind || !isMostlyOut)) return { ...verdict(1, "balance"), isFirm: !!kind };
  // A balance that moves against the rows is a debt, or shows that two columns with no header were taken for each other.
  const mayBeSwapped = evidence.isGuessed && (words < 0 || positives === negatives);
  if (balances < 0 && words <= 0 && (positives > negatives || mayBeSwapped)) return verdict(-1, "balance");
  if (words > 0 && (negatives > 0 || words * 2 >= positives)) return verdict(1, "words");
  if (negatives >= positives) return verdict(1, "usual");
  // On a shop's account "sale" is income, so words alone never turn a file round.
  if (isMostlyOut && (negatives === 0 || words * -4 >= positives)) return null;
  if (evidence.mayBeMostlyIn && (negatives > 0 || positives > 1)) return verdict(1, "deposits");
  if (negatives > 0 && (kind || positives < negatives * 3)) return verdict(1, "usual");
  return evidence.isBankLayout || kind === "savings" || kind === "loan" ? verdict(1, "bank") : null;
}

const verdict = (vote: number, why: string): Verdict => ({ sign: vote > 0 ? "negative" : "positive", why });

function voteOf(side: Side | undefined): number {
  if (!side) return 0;
  return side === "credit" ? 1 : -1;
}

function phrasesOf({ row }: Entry, { texts, type }: Layout): string[] {
  return [...texts, type].map((column) => phraseOf(cellAt(row, column)));
}

function sideIn(phrases: string[], kind: AccountKind | undefined): Side | undefined {
  const text = phrases.join(" ");
  if (MONEY_IN.test(text)) return "credit";
  if (MONEY_OUT.test(text)) return "debit";
  if (!INTEREST.test(text) || kind === "loan") return undefined;
  return kind === "credit" || /charge/.test(text) ? "debit" : "credit";
}
