import { groupBy } from "../collections/group.ts";
import { oncePer } from "../collections/memoize.ts";
import { addDays } from "../dates/dates.ts";
import { mergePeriods, type Period, spanOf, within } from "../dates/periods.ts";
import type { Account } from "../ledger/ledger.ts";
import type { Books } from "./books.ts";
import { fundsPurchase } from "./evidence.ts";
import { isWordedAsMove, isWordedAsOwnMove, type Leg, MAX_DAYS_APART, signOfTrade } from "./leg.ts";
import type { Move, Moves } from "./move.ts";
import type { Wording } from "./wordings.ts";

// A payment may take longer to show on the card than we would link across.
const SLOWEST_PAYMENT_DAYS = 10;
// A card's last imported purchases are paid for within two cycles.
const DAYS_TO_LAST_BILL = 62;

/**
 * Where rows with no other leg in the ledger went or came from, if that is one of the household's accounts. `placed`
 * holds the rows whose other account is known from the money itself.
 */
export function findDestinations<Row extends Leg>(free: readonly Row[], placed: Map<Row, Account>, books: Books<Row>) {
  const { wordings, ledger } = books;
  const coveredOn = oncePer((account: Account) => periodsOf(account, books));
  const placedByWording = groupBy(placed.keys(), (row) => wordings.of(row));
  const usualOf = oncePer((wording: Wording<Row>) => {
    const alike = placedByWording.get(wording) ?? [];
    const [account, ...others] = new Set(alike.map((row) => placed.get(row)));
    if (!account || others.length > 0) return undefined;
    const seen = within(wording.rows, spanOf(coveredOn(account).flatMap(({ from, to }) => [from, to])) ?? {});
    return 2 * alike.length >= seen.length ? { account, related: alike.at(-1) } : undefined;
  });
  const touched = new Set([...placed.keys()].map(({ account }) => account));
  const paidCards = new Set(placed.values());
  const otherCards = ledger.accounts.filter((account) => account.type === "credit" && !paidCards.has(account));
  const mayPayOtherCard = oncePer((wording: Wording<Row>) =>
    otherCards.some((card) => wording.rows.every((payment) => mayHaveReached(card, payment, coveredOn(card), books))),
  );

  const moveOf = (row: Row): Move<Row> | undefined => {
    const named = accountNamedBy(row, books);
    if (named) return { evidence: "names_own_account", account: named };
    const usual = touched.has(row.account) ? usualOf(wordings.of(row)) : undefined;
    if (usual && mayBeUnseen(row, usual.account, coveredOn(usual.account)))
      return { evidence: "usual_route", ...usual };
    if (isDrawnIntoWallet(row, books)) return { evidence: "funding", account: null };
    if (isBill(row) && !usual && mayPayOtherCard(wordings.of(row))) return { evidence: "card_loaded", account: null };
    return books.isWithHolder(row) && !signOfTrade(row) ? { evidence: "to_yourself", account: null } : undefined;
  };
  const moves: Moves<Row> = [];
  for (const row of free) {
    const move = moveOf(row);
    if (!move) continue;
    const spenders = move.evidence === "card_loaded" ? otherCards : move.account ? [move.account] : [];
    const isUnknownSpending = (account: Account) => standsForPurchases(row, account, coveredOn(account));
    if (spenders.length === 0 || !spenders.every(isUnknownSpending)) moves.push([row, move]);
  }
  return moves;
}

function periodsOf<Row extends Leg>(account: Account, { ledger }: Books<Row>): Period[] {
  const own = ledger.importedPeriods.filter(({ accountId }) => accountId === account.id);
  return mergePeriods(own.flatMap(({ from, to }) => (from && to ? { from, to } : [])));
}

function accountNamedBy<Row extends Leg>(leg: Row, { ledger, mentionOf }: Books<Row>): Account | undefined {
  if (!isWordedAsMove(leg) && leg.counterpartyAccount === null) return undefined;
  const by = (wanted: string) =>
    ledger.accounts.find((account) => account !== leg.account && mentionOf(leg, account) === wanted);
  // Four digits or a word such as "savings" may also be somebody else's, unless the wording rules that out.
  if (!isWordedAsOwnMove(leg)) return by("number");
  return by("number") ?? by("last_digits") ?? (leg.operation === "own_transfer" ? by("name") : undefined);
}

// A row that the other account's statements would show, and do not, went somewhere else. A card may list no payments.
function mayBeUnseen(row: Leg, other: Account, covered: Period[]): boolean {
  if (other.type === "wallet" && row.amountMinor < 0) return false;
  return other.type === "credit" || row.account.type === "credit" || !isWellInside(row, covered);
}

function isWellInside({ date }: Leg, covered: Period[]): boolean {
  return covered.some(({ from, to }) => addDays(from, MAX_DAYS_APART) <= date && addDays(date, MAX_DAYS_APART) <= to);
}

/** Whether a payment to a card is for months of it that the ledger lacks. It is then all that shows that spending. */
function standsForPurchases({ date, amountMinor }: Leg, card: Account, covered: Period[]): boolean {
  if (card.type !== "credit" || amountMinor > 0 || covered.length === 0) return false;
  return !covered.some(
    ({ from, to }) => addDays(from, -MAX_DAYS_APART) <= date && date <= addDays(to, DAYS_TO_LAST_BILL),
  );
}

function isDrawnIntoWallet<Row extends Leg>(row: Row, { wordings }: Books<Row>): boolean {
  return row.account.type === "wallet" && row.amountMinor > 0 && !signOfTrade(row) && fundsPurchase(row, wordings);
}

function isBill({ operation, amountMinor, account }: Leg): boolean {
  return operation === "card_payment" && amountMinor < 0 && account.type !== "credit";
}

// Whether a card's rows leave it open that a payment reached it. Some issuers export purchases only.
function mayHaveReached<Row extends Leg>(card: Account, payment: Leg, covered: Period[], { wordings }: Books<Row>) {
  const { date, amountMinor, currency } = payment;
  const rows = wordings.rowsOn(card);
  if (!listsPayments(rows) || currency !== card.currency || !isWellInside(payment, covered)) return true;
  const near = { from: addDays(date, -SLOWEST_PAYMENT_DAYS), to: addDays(date, SLOWEST_PAYMENT_DAYS) };
  return within(rows, near).some((credit) => credit.amountMinor === -amountMinor);
}

const listsPayments = oncePer((rows: readonly Leg[]) => rows.some((row) => row.amountMinor > 0 && isWordedAsMove(row)));
