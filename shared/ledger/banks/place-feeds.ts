import { fold, oneLine, shorten } from "../../base/text/words.ts";
import type { Database } from "../../home/database/database.ts";
import { detailOf } from "../importing/account-name.ts";
import { hasNumberOf } from "../importing/account-numbers.ts";
import { kindOf } from "../importing/kind.ts";
import { type KnownAccount, loadKnownAccounts } from "../importing/known-accounts.ts";
import { evidenceFor } from "../importing/recognise-account.ts";
import { freeName, LONGEST_NAME } from "../store/accounts.ts";
import { asStatement } from "../store/feeds/feed.ts";
import type { AccountFeed } from "./connector.ts";
import { isWanted, type LinkedAccount } from "./linked-accounts.ts";
import { looksTheSame } from "./same-account.ts";

/** Where a feed goes: into an account, into a new one of that name, or nowhere for now. */
export type Place = { account: KnownAccount | string } | { waits: "ask" | "ignored"; suggested?: number };

/** Finds each feed's account: the one it had or was given, else by its number or rows. In doubt, it waits to ask. */
export async function placeFeeds(
  db: Database,
  feeds: readonly AccountFeed[],
  linked: readonly LinkedAccount[],
  format: string,
): Promise<Map<AccountFeed, Place>> {
  const known = await loadKnownAccounts(db);
  const names = known.map(({ name }) => name);
  const places = new Map<AccountFeed, Place>();
  const taken = new Set<KnownAccount>();
  const free = () => known.filter((account) => !taken.has(account));
  const open = () => feeds.filter((feed) => !places.has(feed));
  const settle = (feed: AccountFeed, account: KnownAccount) => {
    places.set(feed, { account });
    taken.add(account);
  };
  const create = (feed: AccountFeed) => {
    const name = freeName(names, nameOf(feed), feed.account.number && detailOf(asStatement(feed)));
    names.push(name);
    places.set(feed, { account: name });
  };

  // One account takes one feed of a link, so a second view of it would become an account of its own.
  const isShownTwice = async (feed: AccountFeed) =>
    [...places].some(([other, place]) => "account" in place && looksTheSame(feed, other)) ||
    (await evidenceFor(db, known, asStatement(feed), format).having([...taken], ["heavy"])).length > 0;

  for (const feed of feeds) {
    const before = linked.find(({ key }) => key === feed.key);
    const account = known.find(({ id }) => id === before?.accountId);
    if (before && !isWanted(before))
      places.set(feed, { waits: before.placement as "ask" | "ignored", suggested: account?.id });
    else if (account) settle(feed, account);
    else if (before?.placement === "new") create(feed);
    else if (!before && feed.isInvestment) places.set(feed, { waits: "ignored" });
  }
  for (const feed of open()) {
    const evidence = evidenceFor(db, free(), asStatement(feed), format);
    const found = await evidence.recognise({ overruling: false });
    // Two accounts can end in the same four digits.
    if (found && (await evidence.overlapWith(found.account)) !== "contrary") settle(feed, found.account);
  }
  for (const feed of open()) {
    const [candidate] = await candidatesFor(db, free(), feed, format);
    const isLikely = candidate?.type === likelyKindOf(feed) && !isAtAnotherBank(candidate, feed);
    if (candidate) places.set(feed, { waits: "ask", suggested: isLikely ? candidate.id : undefined });
    else if (await isShownTwice(feed)) places.set(feed, { waits: "ask" });
    else create(feed);
  }
  return places;
}

/** The ledger's accounts that could be a feed's, likeliest first. */
async function candidatesFor(db: Database, known: KnownAccount[], feed: AccountFeed, format: string) {
  const statement = asStatement(feed);
  const { type } = feed.account;
  // A file's account is a checking account until the user says otherwise.
  const mayBeOfType = (account: KnownAccount) =>
    account.type !== "cash" && (!type || account.type === type || isUntyped(account));
  const fitting = known.filter(
    (account) =>
      account.currency === feed.currency &&
      account.closedOn === null &&
      mayBeOfType(account) &&
      hasNumberOf(account, statement) !== false,
  );
  const numbered = fitting.filter((account) => hasNumberOf(account, statement));
  const unrefuted = await evidenceFor(db, known, statement, format).having(fitting, ["heavy", "some", "none"]);
  const likely = likelyKindOf(feed);
  return [...numbered, ...unrefuted.sort((a, b) => Number(b.type === likely) - Number(a.type === likely))];
}

function likelyKindOf(feed: AccountFeed) {
  return kindOf({ ...asStatement(feed), balance: feed.balance }, "");
}

// Services word one bank's name differently, so this is enough to withhold a suggestion, but not the question.
function isAtAnotherBank({ records }: KnownAccount, { account: { bank = "" } }: AccountFeed): boolean {
  const banks = records.flatMap(({ details }) => (details.linked && details.account.bank) || []).map(fold);
  return banks.length > 0 && !banks.some((other) => other.includes(fold(bank)) || fold(bank).includes(other));
}

function isUntyped({ type, records }: KnownAccount): boolean {
  return type === "checking" && records.every(({ details }) => !details.account.type);
}

function nameOf({ account: { bank = "", name = "Account" } }: AccountFeed): string {
  return shorten(oneLine(fold(name).includes(fold(bank)) ? name : `${bank} ${name}`), LONGEST_NAME - 20);
}
