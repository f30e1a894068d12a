import { z } from "zod";
import { compareText, groupBy, sumBy } from "../../../base/collections/group.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import { userError } from "../../../base/errors/user-error.ts";
import { isCurrency, NO_CURRENCY } from "../../../base/money/currency.ts";
import type { AccountKind, StatementAccount } from "../../../base/money/statement.ts";
import { fold, oneLine } from "../../../base/text/words.ts";
import type { FeedRow } from "../../store/feeds/feed.ts";
import type { AccountFeed, Position } from "../connector.ts";
import { lastBookedDay } from "../periods.ts";
import { decimal, merchantCode, minorOf, optionalDay, optionalText } from "../wire.ts";
import { TITLE } from "./enable-banking-api.ts";

const money = z.object({ amount: decimal, currency: z.string().refine(isCurrency) });
const party = z.object({ name: optionalText }).nullish();
const accountNumber = z
  .object({ iban: optionalText, other: z.object({ identification: optionalText }).nullish() })
  .nullish();

export const account = z.object({
  uid: optionalText,
  identification_hash: z.string(),
  account_id: accountNumber,
  /** The account holder's name. */
  name: optionalText,
  details: optionalText,
  product: optionalText,
  cash_account_type: optionalText,
  currency: optionalText,
  credit_limit: money.nullish().catch(undefined),
});

// `transaction_id` is left out: it can change from one call to the next.
const transaction = z.object({
  entry_reference: optionalText,
  transaction_amount: money,
  credit_debit_indicator: z.enum(["CRDT", "DBIT"]),
  status: z.string(),
  booking_date: optionalDay,
  value_date: optionalDay,
  transaction_date: optionalDay,
  remittance_information: z.array(z.string().nullable()).nullish(),
  creditor: party,
  debtor: party,
  creditor_account: accountNumber,
  debtor_account: accountNumber,
  merchant_category_code: optionalText,
  bank_transaction_code: z.object({ description: optionalText, code: optionalText, sub_code: optionalText }).nullish(),
});

export const transactionPage = z.object({ transactions: z.array(transaction), continuation_key: z.string().nullish() });

const balance = z.object({
  balance_amount: money.extend({ currency: z.string() }),
  balance_type: z.string(),
  reference_date: optionalDay,
});
export const balanceList = z.object({ balances: z.array(balance) });

export type Transaction = z.output<typeof transaction>;
export type Balance = z.output<typeof balance>;

/** An account that a consent covers. Its `uid` dies with the consent; its `key` lasts. */
export interface Granted {
  uid: string;
  key: string;
  currency?: string;
  account: StatementAccount;
  /** Its credit limit or arranged overdraft, as of the consent. */
  limit?: z.output<typeof money>;
}

/** What one sync read of one account. */
export interface Read {
  bank: string | undefined;
  rows: Transaction[];
  balances: Balance[];
  currencyOf: Position["currencyOf"];
  from: IsoDate;
  today: IsoDate;
}

const TYPES: Record<string, AccountKind> = { CACC: "checking", CARD: "credit", LOAN: "loan", SVGS: "savings" };
const NEVER_MOVED = ["CNCL", "RJCT", "SCHD"];
const BOOKED_BALANCES = ["ITBD", "CLBD", "XPCD"];
const AVAILABLE_BALANCES = ["ITAV", "CLAV"];

/** The accounts of a new consent, with distinct keys: a card can share its account's number, and so its hash. */
export function grantedIn(accounts: z.output<typeof account>[]): Granted[] {
  const labelOf = ({ account: { type, name } }: Granted) => `${type} ${name}`;
  return [...groupBy(accounts.flatMap(grantedOf), ({ key }) => key).values()].flatMap((sharing) =>
    sharing
      .sort((a, b) => compareText(labelOf(a), labelOf(b)))
      .map((each, nth) => (sharing.length > 1 ? { ...each, key: `${each.key} ${nth}` } : each)),
  );
}

// An account without a `uid` is closed or blocked, and cannot be read.
function grantedOf(said: z.output<typeof account>): Granted[] {
  const { uid, identification_hash, name: holder } = said;
  const currency = said.currency === NO_CURRENCY ? undefined : said.currency;
  const type = TYPES[said.cash_account_type ?? ""];
  const details = { name: said.details ?? said.product, holder, type, number: numberOf(said.account_id) };
  // One IBAN can hold several currencies.
  const key = `${identification_hash} ${currency ?? ""}`;
  return uid ? [{ uid, key, currency, account: details, limit: said.credit_limit ?? undefined }] : [];
}

/** An account as a feed, unless nothing at all tells its currency. A wallet's other currencies are feeds too. */
export function feedsOf(granted: Granted, read: Read): AccountFeed[] {
  const rows = read.rows.filter(({ status }) => !NEVER_MOVED.includes(status)).map((row) => rowOf(row, read.today));
  const main = granted.currency ?? read.currencyOf(granted.key) ?? mainCurrency(read.balances, rows);
  if (!main) return [];
  const feedIn = (currency: string): AccountFeed => {
    const isMain = currency === main;
    const balances = read.balances.filter(
      ({ balance_amount: { currency: its } }) => its === currency || (isMain && its === NO_CURRENCY),
    );
    const limitMinor =
      granted.limit?.currency === currency ? Math.abs(minorOf(TITLE, granted.limit.amount, currency)) : undefined;
    const available = firstOf(balances, AVAILABLE_BALANCES);
    const availableMinor = available && minorOf(TITLE, available.balance_amount.amount, currency);
    const best = firstOf(balances, BOOKED_BALANCES) ?? (hasNoCredit(granted, limitMinor) ? available : undefined);
    const ownRows = rows.filter((row) => row.currency === currency);
    const { name = "Account", type } = granted.account;
    return {
      key: isMain ? granted.key : granted.key + currency,
      account: { ...(isMain ? granted.account : { name: `${name} ${currency}`, type }), bank: read.bank },
      currency,
      // The rows stay together, each in its own currency.
      rows: isMain ? rows : [],
      extent: { kind: "window", from: read.from },
      hasLastingIds: false,
      asOf: read.today,
      balance: best && bookedFrom(best, ownRows, currency, read.today),
      standing: balances.length > 0 ? { availableMinor, limitMinor } : undefined,
    };
  };
  const held = granted.currency ? [] : read.balances.map(({ balance_amount }) => balance_amount.currency);
  const others = [...new Set(held)]
    .filter((currency) => currency !== main && isCurrency(currency) && currency !== NO_CURRENCY)
    .map(feedIn);
  const isInUse = ({ key, balance, standing }: AccountFeed) =>
    balance?.amountMinor || standing?.availableMinor || read.currencyOf(key);
  return [feedIn(main), ...others.filter(isInUse)];
}

// A wallet has a balance in each of its currencies, in no fixed order.
function mainCurrency(balances: Balance[], rows: FeedRow[]): string | undefined {
  const used = groupBy(rows, ({ currency }) => currency);
  const held = balances.map(({ balance_amount }) => balance_amount.currency).filter(isCurrency);
  const countOf = (currency: string) => used.get(currency)?.length ?? 0;
  return (held.length > 0 ? held : [...used.keys()]).sort((a, b) => countOf(b) - countOf(a))[0];
}

function firstOf(balances: Balance[], kinds: string[]): Balance | undefined {
  return kinds.flatMap((kind) => balances.filter(({ balance_type }) => balance_type === kind))[0];
}

// Some banks count an overdraft as available and some do not, and none says which.
function hasNoCredit({ account: { type } }: Granted, limitMinor: number | undefined): boolean {
  return type === "savings" ? !limitMinor : limitMinor === 0 && type !== "credit" && type !== "loan";
}

function bookedFrom(best: Balance, rows: FeedRow[], currency: string, today: IsoDate) {
  const stated = minorOf(TITLE, best.balance_amount.amount, currency);
  // The ledger wants the booked balance. An expected one has all that is pending in it, an available one the holds.
  const isIncluded = ({ amountMinor }: FeedRow) =>
    best.balance_type === "XPCD" || (AVAILABLE_BALANCES.includes(best.balance_type) && amountMinor < 0);
  const pending = sumBy(rows, (row) => (row.pending && isIncluded(row) ? row.amountMinor : 0));
  const now = lastBookedDay(rows, today);
  return { date: (best.balance_type === "CLBD" && best.reference_date) || now, amountMinor: stated - pending };
}

function rowOf(row: Transaction, today: IsoDate): FeedRow {
  const { amount, currency } = row.transaction_amount;
  const isOut = row.credit_debit_indicator === "DBIT";
  const pending = row.status === "OTHR" ? !row.booking_date : row.status !== "BOOK";
  const date =
    row.booking_date ??
    (pending ? (row.transaction_date ?? row.value_date ?? today) : (row.value_date ?? row.transaction_date));
  if (!date) throw userError("bank_failed.undated");
  // Some banks sign the amount as well.
  const size = Math.abs(minorOf(TITLE, amount, currency));
  const counterparty = (isOut ? row.creditor : row.debtor)?.name;
  const { description: operation, code, sub_code } = row.bank_transaction_code ?? {};
  const text = oneLine((row.remittance_information ?? []).join(" "));
  const name = counterparty && !fold(text).includes(fold(counterparty)) ? counterparty : "";
  return {
    date,
    otherDate: row.transaction_date ?? row.value_date,
    amountMinor: isOut ? 0 - size : size,
    currency,
    description: oneLine(`${name} ${text}`) || (operation ?? ""),
    pending,
    counterparty,
    counterpartyAccount: numberOf(isOut ? row.creditor_account : row.debtor_account),
    reference: row.entry_reference,
    mcc: merchantCode(row.merchant_category_code),
    bankType: /^[A-Z]{4}$/.test(code ?? "") ? [code, sub_code].filter(Boolean).join("/") : operation,
  };
}

function numberOf(said: z.output<typeof accountNumber>): string | undefined {
  return (said?.iban ?? said?.other?.identification)?.replaceAll(" ", "");
}
