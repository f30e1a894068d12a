import { oncePer } from "../collections/memoize.ts";
import type { Account } from "../ledger/ledger.ts";
import type { Member } from "../memory/schemas/household.ts";
import type { Merchant } from "../merchants/merchant.ts";
import { wordsOf } from "../text/words.ts";
import type { Leg } from "./leg.ts";

/** How a row can point to an account, most telling first. */
export type Mention = "number" | "last_digits" | "name" | "holder" | "bank";

/** Finds how a row's text points to an account, if it does. */
export type MentionFinder = (leg: Leg, account: Account) => Mention | null;

// Anything shorter turns up by chance inside dates and references.
const SHORTEST_WHOLE_NUMBER = 8;
const LAST_DIGITS = /^(?!(?:19|20)\d\d$)\d{4,}$/;
// A wallet's file seldom says whose app it is from, and the user may call the account anything.
const WALLET_APPS = / (?:paypal|venmo|cash app|apple cash|satispay|lydia) /;

/** A finder that knows the household's members, whose names stand for the accounts that they own. */
export function createMentionFinder(members: readonly Member[]): MentionFinder {
  const marksOf = oncePer((account: Account) => marksOfAccount(account, members));
  const textOf = oncePer((leg: Leg) => {
    const words = wordsOf(`${leg.description} ${leg.counterpartyAccount ?? ""}`);
    const spaced = ` ${words.join(" ")} `;
    // The word "card" in a card purchase names no account: only the merchant can.
    const named = leg.operation === "purchase" ? ` ${wordsOf(leg.merchant.name).join(" ")} ` : spaced;
    return { words, joined: words.join(""), spaced, named };
  });

  return (leg, account) => {
    const { number, endings, name, bank, holders } = marksOf(account);
    const { words, joined, spaced, named } = textOf(leg);
    const isEnding = (word: string) => endings.some((ending) => ending.endsWith(word)) && LAST_DIGITS.test(word);
    if (number.length >= SHORTEST_WHOLE_NUMBER && joined.includes(number)) return "number";
    // Digits in the column for the other account can be nothing else.
    if (leg.counterpartyAccount && isEnding(leg.counterpartyAccount.replace(/^\D+/, ""))) return "number";
    if (words.some(isEnding)) return "last_digits";
    if (name.length > 2 && named.includes(` ${name} `)) return "name";
    if (account.type === "wallet" && leg.account.type !== "wallet" && namesApp(spaced, `${name} ${bank}`))
      return "name";
    if (holders.some((holder) => holder.every((word) => named.includes(` ${word} `)))) return "holder";
    return bank.length > 2 && bank !== marksOf(leg.account).bank && named.includes(` ${bank} `) ? "bank" : null;
  };
}

/** Tells whether a transfer's other party is the holder of one of the accounts, or an adult of the household. */
export function createHolderFinder(accounts: readonly Account[], members: readonly Member[]): (leg: Leg) => boolean {
  const adults = members.filter(({ role }) => role !== "child");
  const names = fullNames([...accounts.map(({ holder }) => holder ?? ""), ...spellingsOf(adults)]);
  const isHolder = oncePer(({ name, kind }: Merchant) => {
    const words = wordsOf(name);
    const isNamed = (full: string[]) => full.every((word) => words.includes(word)) && words.length <= full.length + 1;
    return (kind === "person" || kind === "unknown") && names.some(isNamed);
  });
  return ({ merchant, operation }) => names.length > 0 && operation !== "purchase" && isHolder(merchant);
}

// A wallet that is called after one app is not another's.
function namesApp(text: string, wallet: string): boolean {
  const app = WALLET_APPS.exec(text)?.[0];
  return app !== undefined && (WALLET_APPS.exec(` ${wallet} `)?.[0] ?? app) === app;
}

function marksOfAccount(account: Account, members: readonly Member[]) {
  const number = wordsOf(account.number ?? "").join("");
  const nameWords = wordsOf(account.name);
  const owners = members.filter(({ id }) => account.owner === id || account.owner === "joint");
  return {
    number,
    endings: [number, ...nameWords],
    name: nameWords.join(" "),
    bank: wordsOf(account.bank ?? "").join(" "),
    holders: fullNames([account.holder ?? "", ...spellingsOf(owners)]),
  };
}

function spellingsOf(members: readonly Member[]): string[] {
  return members.flatMap(({ name, aliases }) => [name, ...(aliases ?? [])]);
}

// A given name or a surname alone could be anybody's.
function fullNames(spellings: string[]): string[][] {
  return spellings.map(wordsOf).filter((words) => words.length > 1);
}
