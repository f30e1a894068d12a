import { z } from "zod";
import { dateIn, dateOfDay, earlierOf, type IsoDate } from "../../../base/dates/dates.ts";
import type { Period } from "../../../base/dates/periods.ts";
import { UserError, userError } from "../../../base/errors/user-error.ts";
import { message } from "../../../base/messages/message.ts";
import { decimalToMinor } from "../../../base/money/amount.ts";
import { isCurrency } from "../../../base/money/currency.ts";
import type { AccountKind } from "../../../base/money/statement.ts";
import type { Extent, FeedRow } from "../../store/feeds/feed.ts";
import type { AccountFeed, Call, Position, Pull, ShownAccount } from "../connector.ts";
import { lastBookedDay, restartAt } from "../periods.ts";
import { decimal, merchantCode, minorOf, optionalText } from "../wire.ts";

export const TITLE = "SimpleFIN";

const seconds = z.number().min(0).max(1e11).nullish();

const transaction = z.object({
  id: z.string(),
  posted: seconds,
  transacted_at: seconds,
  amount: decimal,
  description: optionalText,
  payee: optionalText,
  pending: z.boolean().nullish(),
  mcc: decimal.nullish(),
});

const account = z.object({
  id: z.string(),
  conn_id: optionalText,
  org: z.object({ name: optionalText, domain: optionalText }).nullish(),
  name: optionalText,
  currency: z.string(),
  balance: decimal.nullish(),
  "available-balance": decimal.nullish(),
  "balance-date": seconds,
  transactions: z.array(transaction).nullish(),
  holdings: z.array(z.unknown()).nullish(),
});

/** The answer of `/accounts`, in version 1 or 2 of the protocol. */
export const accountSet = z.object({
  errors: z.array(z.string()).nullish(),
  errlist: z
    .array(z.object({ code: z.string(), msg: optionalText, conn_id: optionalText, account_id: optionalText }))
    .nullish(),
  connections: z.array(z.object({ conn_id: z.string(), name: optionalText, org_name: optionalText })).nullish(),
  accounts: z.array(account).transform(toldApart),
});

export type AccountSet = z.output<typeof accountSet>;
type Account = z.output<typeof account>;

/** SimpleFIN's answer for one period. A sync asks for several, since each may be only some weeks long. */
export interface Window extends Period {
  set: AccountSet;
}

// The protocol has no account type. Where the name does not say, the ledger weighs the rows.
const TYPE_WORDS: [AccountKind, RegExp][] = [
  ["checking", /checking|chequing|debit/i],
  ["loan", /loan|mortgage|heloc|line of credit/i],
  ["savings", /saving|money market|\bcd\b|certificate/i],
  ["credit", /credit(?! union)|card\b|\bvisa\b|\bamex\b/i],
];

/** An account's id is unique only within its connection. */
function keyOf({ id, conn_id }: Account): string {
  return conn_id ? `${conn_id} ${id}` : id;
}

// Version 1 has no connections, and its ids are unique only within a bank.
function toldApart(accounts: Account[]): Account[] {
  return accounts.map((each) => {
    const isShared = !each.conn_id && accounts.some((other) => other !== each && other.id === each.id);
    return isShared ? { ...each, conn_id: each.org?.name ?? each.org?.domain } : each;
  });
}

/** For each account that older windows can add to, the day to read back to, or null for all its history. */
export function startsIn(call: Call, latest: AccountSet, position: Position): (IsoDate | null)[] {
  const failures = failuresIn([latest]);
  const isAtRest = (said: Account, start: IsoDate | null) => {
    const heard = said["balance-date"];
    return heard && start && restartAt(dayOf(call, heard)) <= start && !hasPostedRows(said);
  };
  return latest.accounts.flatMap((each) => {
    const start = position.startOf(keyOf(each));
    const isRead = position.wants(keyOf(each)) && isCurrency(each.currency) && !isHit(each, failures);
    return isRead && !isAtRest(each, start) ? [start] : [];
  });
}

/** Whether a window has rows of its own: the pending ones can be in every window. */
function hasPostedRows({ transactions }: Account): boolean {
  return Boolean(transactions?.some(({ posted, pending }) => posted && !pending));
}

function failuresIn(sets: AccountSet[]) {
  return sets.flatMap(({ errlist }) => errlist ?? []).filter(({ code }) => /^(con|act)\./.test(code));
}

function isHit({ id, conn_id }: Account, failures: ReturnType<typeof failuresIn>): boolean {
  return failures.some((error) => (error.account_id ?? id) === id && (error.conn_id ?? conn_id) === conn_id);
}

/** The windows of one sync, newest first, as feeds. */
export function readWindows(call: Call, read: Window[], position: Position): Pull {
  const sets = read.map(({ set }) => set);
  const [latest] = sets as [AccountSet];
  const errors = sets.flatMap(({ errlist }) => errlist ?? []);
  const refusal = errors.find(({ code }) => code === "gen.auth");
  if (refusal) throw userError("bank_consent.simplefin", { text: refusal.msg ?? "", hasText: Boolean(refusal.msg) });
  const texts = [
    ...errors.map(({ msg, code }) => msg ?? code),
    ...sets.flatMap((set) => (set.errlist ? [] : (set.errors ?? []))),
  ];
  const notes = texts.map((text) => message("bank.says", { service: TITLE, text }));
  const failures = failuresIn(sets);
  const concernsUs = ({ account_id }: (typeof failures)[number]) =>
    !latest.accounts.some((each) => each.id === account_id && !position.wants(keyOf(each)));
  const isFailing = failures.some(concernsUs) || (notes.length > 0 && latest.accounts.length === 0);
  let fault = isFailing ? userError("bank_failed.partly") : undefined;

  const feeds: AccountFeed[] = [];
  const unread: ShownAccount[] = [];
  for (const each of latest.accounts) {
    if (!isCurrency(each.currency)) {
      notes.push(message("bank.no_currency", { name: each.name ?? "" }));
      continue;
    }
    const windows = sets.map((set) => set.accounts.find((other) => keyOf(other) === keyOf(each)));
    const connection = latest.connections?.find(({ conn_id }) => conn_id === each.conn_id);
    const bank = connection?.org_name ?? connection?.name ?? each.org?.name ?? each.org?.domain;
    try {
      const feed = feedOf(call, each, bank, windows);
      feeds.push({ ...feed, extent: isHit(each, failures) ? { kind: "partial" } : extentOf(read, windows) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const { name, currency, holdings } = each;
      unread.push({ key: keyOf(each), account: { name, bank }, currency, isInvestment: Boolean(holdings?.length) });
      const text = message("bank.about", { name: `"${name}"`, text: error.said });
      if (position.wants(keyOf(each))) fault = userError("bank_failed.other", { text });
    }
  }
  const banks = [...new Set(feeds.flatMap((feed) => feed.account.bank ?? []))];
  return { feeds, unread, notes, fault, label: banks.join(", ") || undefined };
}

// The protocol promises only some of an account's rows, and even their list is optional.
function extentOf(read: Window[], own: (Account | undefined)[]): Extent {
  const unserved = read.filter((_, index) => !own[index] || !hasPostedRows(own[index]));
  return { kind: "window", from: read.at(-1)?.from ?? null, unserved, omitsHolds: !own[0]?.transactions };
}

function feedOf(call: Call, said: Account, bank: string | undefined, windows: (Account | undefined)[]) {
  const { name = "", currency } = said;
  const rows = joinWindows(windows).map((row) => rowOf(call, row, currency));
  const heard = said["balance-date"] ? dayOf(call, said["balance-date"]) : call.today;
  // The balance and the rows are fetched together, so it includes all that is booked.
  const date = lastBookedDay(rows, heard);
  const amountMinor = said.balance ? minorOf(TITLE, said.balance, currency) : undefined;
  const type = TYPE_WORDS.find(([, words]) => words.test(name))?.[0];
  const available = decimalToMinor(said["available-balance"]?.trim() ?? "", currency) ?? undefined;
  // A card's debt, or a zero in its place, is not its unused credit.
  const mayBeCard = type ? type === "credit" : (amountMinor ?? 0) < 0;
  const availableMinor = mayBeCard && (available ?? 0) <= 0 ? undefined : available;
  const number = /(?:[(*x.…•-]|ending in)\s*(\d{4})\)?$/i.exec(name)?.[1];
  return {
    key: keyOf(said),
    account: { name: said.name, bank, type, number },
    currency,
    rows,
    hasLastingIds: false,
    standing: { availableMinor },
    asOf: earlierOf(date, call.today),
    balance: amountMinor === undefined ? undefined : { date, amountMinor },
    isInvestment: Boolean(said.holdings?.length),
  };
}

/** Each row once, although windows overlap and every one may list the pending rows. Ids can differ between them. */
function joinWindows(windows: (Account | undefined)[]) {
  const rows = new Map<string, z.output<typeof transaction>>();
  for (const window of windows) {
    const seen = new Map<string, number>();
    for (const row of window?.transactions ?? []) {
      const content = JSON.stringify({ ...row, id: undefined });
      seen.set(content, (seen.get(content) ?? 0) + 1);
      const key = `${seen.get(content)} ${content}`;
      if (!rows.has(key)) rows.set(key, row);
    }
  }
  return [...rows.values()];
}

function rowOf(call: Call, row: z.output<typeof transaction>, currency: string): FeedRow {
  const purchased = row.transacted_at ? dayOf(call, row.transacted_at) : undefined;
  return {
    date: row.posted ? dayOf(call, row.posted) : (purchased ?? call.today),
    otherDate: purchased,
    amountMinor: minorOf(TITLE, row.amount, currency),
    currency,
    description: row.description ?? row.payee ?? "",
    pending: row.pending ?? !row.posted,
    reference: row.id,
    mcc: merchantCode(row.mcc),
  };
}

// A bank that knows only the day gives midnight or noon in UTC, and midnight there is the day before in America.
function dayOf({ timeZone }: Call, at: number): IsoDate {
  return at % 43_200 === 0 ? dateOfDay(Math.floor(at / 86_400)) : dateIn(timeZone, new Date(at * 1000));
}
