import { INTERNAL } from "../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../base/collections/group.ts";
import { scaledThreshold } from "../../base/money/scale.ts";
import { fold } from "../../base/text/words.ts";
import { rhythmOf } from "../../view/classification/rhythm.ts";
import { namesCounterparty } from "../../view/classification/similar.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { Entry } from "../../view/household/entries.ts";
import type { Doubt } from "./doubt.ts";
import type { DoubtKind } from "./kinds.ts";

// In euros, pounds or dollars: all that a doubt is about, a month of a regular sum, and a single payment.
const LEAST = { stake: 100, monthly: 100, once: 1000 };
const SAYS_SAVING =
  /sav(?:e|ing)|\bsav\b|svgs?\b|money market|\b(?:isa|mma|pot|vault|pel|ldds?)\b|round ?up|epargne|livret|spar|tagesgeld|risparm|spaar/;

/** A doubt for each payer or payee whose money may have the wrong flow. `entries` are oldest first. */
export function partyDoubts(entries: readonly Entry[], isOpen: (entry: Entry) => boolean): Doubt[] {
  const guessed = entries.filter((entry) => kindOf(entry.transaction) !== undefined && isOpen(entry));
  return [...groupBy(guessed, partyOf).values()].flatMap((alike): Doubt[] => {
    const rows = alike.map(({ transaction }) => transaction);
    const [first] = rows as [Transaction];
    const kind = kindOf(first) as DoubtKind;
    const stake = Math.abs(sumBy(rows, ({ amountMinor }) => amountMinor));
    return stake >= scaledThreshold(LEAST.stake, first.currency) && isWorthAsking(kind, rows)
      ? [{ kind, entries: alike }]
      : [];
  });
}

function kindOf(row: Transaction): DoubtKind | undefined {
  const { verdict, amountMinor, account, operation, merchant } = row;
  if (amountMinor > 0) {
    if (verdict === null || (verdict.source === "operation" && verdict.category === "transfer.from_people"))
      return "money_in";
    return verdict.source === "regular_pay" ? "round_income" : undefined;
  }
  if (verdict === null) {
    const mayBeSent =
      ["checking", "investment"].includes(account.type) && !["purchase", "cheque"].includes(operation ?? "");
    return mayBeSent && merchant.kind === "unknown" ? "money_out" : undefined;
  }
  if (verdict.category !== INTERNAL) return undefined;
  if (verdict.source === "card_loaded") return "card_bill";
  const isByWords = verdict.source === "operation" || verdict.source === "brand";
  return isByWords && !SAYS_SAVING.test(fold(row.description)) ? "unknown_account" : undefined;
}

// Rows that name nobody have only their amount in common.
function partyOf({ transaction: row, currency }: Entry): string {
  const who = namesCounterparty(row) ? "" : `${row.accountId} ${row.amountMinor}`;
  return `${kindOf(row)} ${currency} ${row.merchant.key} ${who}`;
}

function isWorthAsking(kind: DoubtKind, rows: Transaction[]): boolean {
  const [{ currency, verdict, merchant, account }] = rows as [Transaction];
  const rhythm = rhythmOf(rows);
  const isRegular = !!rhythm && rhythm.monthlyMinor >= scaledThreshold(LEAST.monthly, currency);
  const isLarge = ({ amountMinor }: Transaction) => Math.abs(amountMinor) >= scaledThreshold(LEAST.once, currency);
  if (kind === "round_income") return !!rhythm?.isRound && merchant.kind === "unknown";
  if (kind === "money_out") {
    // Shares cost uneven sums.
    if (account.type === "investment") return isRegular || rows.some(isLarge);
    // Bills that are collected are often set at a multiple of ten.
    const isRound = ({ amountMinor, operation }: Transaction) =>
      [25, ...(operation === "direct_debit" ? [] : [10])].some(
        (step) => amountMinor % scaledThreshold(step, currency) === 0,
      );
    const isLump = (row: Transaction) => isLarge(row) && row.amountMinor % scaledThreshold(500, currency) === 0;
    return rows.every(isRound) && (isRegular || rows.some(isLump));
  }
  // Friends pay each other back all the time. A person who pays every month may be a tenant or a client.
  return kind === "money_in" && verdict !== null ? isRegular || rows.some(isLarge) : true;
}
