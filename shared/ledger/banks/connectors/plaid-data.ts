import { z } from "zod";
import { groupBy } from "../../../base/collections/group.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import { fromMajor } from "../../../base/money/amount.ts";
import { type Currency, isCurrency } from "../../../base/money/currency.ts";
import type { AccountKind } from "../../../base/money/statement.ts";
import type { IssuedStatement, IssuerTerms } from "../../../home/database/ledger-tables.ts";
import type { FeedRow } from "../../store/feeds/feed.ts";
import type { AccountFeed, Pull } from "../connector.ts";
import { lastBookedDay } from "../periods.ts";
import { day, merchantCode, optionalDay, optionalText } from "../wire.ts";

export const TITLE = "Plaid";

const transaction = z.object({
  transaction_id: z.string(),
  account_id: z.string(),
  amount: z.number(),
  iso_currency_code: optionalText,
  unofficial_currency_code: optionalText,
  date: day,
  authorized_date: optionalDay,
  name: optionalText,
  original_description: optionalText,
  pending: z.boolean(),
  pending_transaction_id: optionalText,
  merchant_category_code: optionalText,
  personal_finance_category: z.object({ detailed: optionalText, confidence_level: optionalText }).nullish(),
});

/** One page of `/transactions/sync`. */
export const syncPage = z.object({
  added: z.array(transaction),
  modified: z.array(transaction),
  removed: z.array(z.object({ transaction_id: z.string() })),
  next_cursor: z.string(),
  has_more: z.boolean(),
});

const account = z.object({
  account_id: z.string(),
  name: optionalText,
  mask: optionalText,
  type: z.string(),
  subtype: optionalText,
  balances: z.object({
    current: z.number().nullish(),
    available: z.number().nullish(),
    limit: z.number().nullish(),
    iso_currency_code: optionalText,
    unofficial_currency_code: optionalText,
  }),
});

export const accountList = z.object({ accounts: z.array(account) });

const card = z.object({
  account_id: optionalText,
  aprs: z
    .array(
      z.object({
        apr_type: optionalText,
        apr_percentage: z.number().nullish(),
        balance_subject_to_apr: z.number().nullish(),
      }),
    )
    .nullish(),
  last_statement_issue_date: optionalDay,
  last_statement_balance: z.number().nullish(),
  minimum_payment_amount: z.number().nullish(),
  next_payment_due_date: optionalDay,
});

export const liabilities = z.object({ liabilities: z.object({ credit: z.array(card).nullish() }) });

type Transaction = z.output<typeof transaction>;
type Account = z.output<typeof account>;
type Card = z.output<typeof card>;

/** The net changes of all pages of one sync. `isWhole` if it began without a cursor, and so has every row. */
export interface Changes {
  rows: Map<string, Transaction>;
  removed: Set<string>;
  cursor: string;
  isWhole: boolean;
}

interface Item {
  accounts: Account[];
  changes: Changes;
  debts: z.output<typeof liabilities> | undefined;
  bank: string;
  asOf: IsoDate;
}

/** The accounts of an Item, which is Plaid's word for one login at one bank, as feeds. */
export function feedsOf({ accounts, changes, debts, bank, asOf }: Item): Pick<Pull, "feeds" | "notes"> {
  const byAccount = groupBy(changes.rows.values(), ({ account_id }) => account_id);
  const notes: Message[] = [];
  const feeds = accounts.flatMap((said): AccountFeed[] => {
    const { account_id: key, name, balances } = said;
    const own = byAccount.get(key) ?? [];
    const currency = currencyOf(balances) ?? own.map(currencyOf).find(Boolean) ?? "";
    if (!isCurrency(currency)) {
      notes.push(message("bank.no_currency", { name: name ?? "" }));
      return [];
    }
    const rows = own.map((row) => rowOf(row, currencyOf(row) ?? currency)).filter((row) => isCurrency(row.currency));
    if (rows.length < own.length) notes.push(message("bank.rows_no_currency", { name: name ?? "" }));
    const type = typeOf(said);
    // Plaid gives a debt as a positive balance.
    const sign = type === "credit" || type === "loan" ? -1 : 1;
    const date = lastBookedDay(rows, asOf);
    const balance =
      balances.current == null ? undefined : { date, amountMinor: fromMajor(sign * balances.current, currency) + 0 };
    const statement = debts?.liabilities.credit?.find(({ account_id }) => account_id === key);
    return [
      {
        key,
        account: { name, bank, type, number: said.mask },
        currency,
        rows,
        extent: changes.isWhole ? { kind: "window", from: null } : { kind: "changes", removed: changes.removed },
        hasLastingIds: true,
        asOf,
        balance,
        issued: statement && issuedOf(statement, currency),
        terms: statement && termsOf(statement, currency),
        standing: {
          availableMinor: minorIfGiven(balances.available, currency),
          limitMinor: minorIfGiven(balances.limit, currency),
        },
        isInvestment: /investment|brokerage/.test(said.type),
      },
    ];
  });
  return { feeds, notes };
}

function currencyOf(said: { iso_currency_code?: string; unofficial_currency_code?: string }): string | undefined {
  return said.iso_currency_code ?? said.unofficial_currency_code;
}

function typeOf({ type, subtype = "checking" }: Account): AccountKind {
  if (type === "credit" || type === "loan") return type;
  return type === "depository" && /checking|paypal|prepaid|cash management|ebt/.test(subtype) ? "checking" : "savings";
}

function rowOf(row: Transaction, currency: Currency): FeedRow {
  const { detailed, confidence_level } = row.personal_finance_category ?? {};
  return {
    date: row.date,
    otherDate: row.authorized_date,
    // Money out is positive at Plaid.
    amountMinor: 0 - fromMajor(row.amount, currency),
    currency,
    description: row.original_description ?? row.name ?? "",
    pending: row.pending,
    reference: row.transaction_id,
    replaces: row.pending_transaction_id,
    mcc: merchantCode(row.merchant_category_code),
    bankCategory: detailed && /HIGH/.test(confidence_level ?? "") ? categoryName(detailed) : undefined,
  };
}

const GROUP =
  /^(FOOD_AND_DRINK|GENERAL_(MERCHANDISE|SERVICES)|RENT_AND_UTILITIES|TRANSPORTATION|TRAVEL|MEDICAL|PERSONAL_CARE|ENTERTAINMENT|HOME_IMPROVEMENT|BANK_FEES|INCOME)_(.+)/;

// "FOOD_AND_DRINK_GROCERIES" becomes "food and drink: groceries", as other programs write their categories.
function categoryName(detailed: string): string | undefined {
  const [, group, , leaf] = GROUP.exec(detailed) ?? [];
  return group && `${group}: ${leaf}`.replaceAll("_", " ").toLowerCase();
}

function minorIfGiven(major: number | null | undefined, currency: Currency): number | undefined {
  return major == null ? undefined : fromMajor(major, currency);
}

// A card has a rate for purchases, one for cash and so on. Failing the first, the one on most of the debt counts.
function termsOf({ aprs, minimum_payment_amount, next_payment_due_date }: Card, currency: Currency): IssuerTerms {
  const [mostUsed] = (aprs ?? [])
    .filter((apr) => apr.balance_subject_to_apr)
    .sort((a, b) => (b.balance_subject_to_apr ?? 0) - (a.balance_subject_to_apr ?? 0));
  const apr = aprs?.find(({ apr_type }) => apr_type === "purchase_apr") ?? mostUsed;
  return {
    aprPct: apr?.apr_percentage ?? undefined,
    minimumMinor: minorIfGiven(minimum_payment_amount, currency),
    dueDate: next_payment_due_date,
  };
}

function issuedOf(said: Card, currency: Currency): IssuedStatement | undefined {
  const { last_statement_issue_date: closingDate, last_statement_balance: amount } = said;
  if (!closingDate || amount == null) return undefined;
  return {
    closingDate,
    dueDate: said.next_payment_due_date ?? null,
    amountMinor: fromMajor(amount, currency),
    minimumMinor: fromMajor(said.minimum_payment_amount ?? 0, currency),
  };
}
