import type { CategoryId } from "../../base/categories/tree.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { subscriptionAlternatives, subscriptionDecisions } from "../../home/database/subscription-tables.ts";
import type { Account } from "../store/ledger.ts";
import type { Amount } from "./amounts.ts";
import type { Season } from "./calendar.ts";
import type { Dates } from "./memory-parts.ts";
import type { Schedule } from "./schedules.ts";

/** Each merchant's true name, and the bank's wording for it (see `fillWording`). A payment goes to one of them. */
type Payees = Record<string, string>;

/** One thing that a household pays for or is paid. */
export type Line = [category: CategoryId, when: Schedule, amount: Amount, payees: Payees, refund?: Refund];

/** Money that comes back some days after a payment: from the shop, or `from` somebody else. */
export interface Refund {
  chance: number;
  share: number;
  from?: [merchant: string, wording: string];
}

/** A standing order between two of the household's accounts. */
export type Move = [from: AccountScript, to: AccountScript, when: Schedule, amount: Amount, why: string];

/** One account, how its bank words things, and what goes through it. */
export interface AccountScript {
  details: Pick<Account, "name" | "type" | "owner" | "purpose"> & Record<"number" | "bank" | "holder", string>;
  openingMinor: Minor;
  /** Wordings of a transfer. They may hold `{why}`, and the other account's `{holder}` and `{last4}`. */
  sends: string;
  receives: string;
  card?: Card;
  /** Debits, transfers and all else that the card does not pay. */
  direct?: Line[];
  /** A credit card, paid in full on the due day of the month after it closes. */
  statement?: { closingDay: number; dueDay: number; paidFrom: AccountScript; wording: string };
  /** Each month, money moves to or from a reserve so that the coming month's low point stays in a range. */
  cushion?: { lowMinor: Minor; highMinor: Minor; reserve: AccountScript; why: string };
  interest?: { yearlyPercent: number; when: Schedule; wording: string };
}

/** An account's payment card. */
export interface Card {
  /** Wordings around `{shop}`, which is cut to `shopWidth` characters. */
  purchase: string;
  refund: string;
  shopWidth: number;
  /** Whether a purchase shows before it is booked. */
  showsPending?: boolean;
  lines: Line[];
}

type Filled = "marks" | "currency" | "recordedOn";

/** Offers and decisions on a household's contracts. */
export interface SubscriptionRecords {
  offers: Omit<typeof subscriptionAlternatives.$inferInsert, Filled | "source">[];
  decisions: Omit<typeof subscriptionDecisions.$inferInsert, Filled | "suspicious">[];
}

/** All that makes one demo household. */
export interface HouseholdScript {
  currency: Currency;
  timeZone: string;
  holidays: string[];
  trips: Season[];
  /** The main account first: the others may draw on it, so its own cushion is settled last. */
  accounts: AccountScript[];
  moves: Move[];
  /** What a demo with extra rows adds: the incomes that pay for them, and words from which to name small shops. */
  crowd: {
    /** Only these accounts, and the cards that they pay, get busier. */
    incomes: [account: AccountScript, merchant: string, wording: string][];
    /** Names of shops by category, with `*` for one of `names`. */
    trades: Record<CategoryId, string[]>;
    names: string[];
    towns: string[];
  };
  /** The files of `memory/`, by path. */
  memory(dates: Dates): Record<string, string>;
  subscriptions?(dates: Dates): SubscriptionRecords;
}
