import { oncePer } from "../../base/collections/memoize.ts";
import { splitWords } from "../../base/text/phrases.ts";
import { wordsOf } from "../../base/text/words.ts";
import type { Member } from "../../home/memory/schemas/household.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Merchant } from "../merchants/merchant.ts";
import { isTitle } from "../merchants/people.ts";
import type { Leg } from "./leg.ts";
import { appNamedIn, isWallet } from "./wallets.ts";

/** How a row can point to an account, most telling first. */
export type Mention = "number" | "last_digits" | "name" | "holder" | "bank" | "part_of_holder";

/** Finds how a row's text points to an account, if it does. */
export type MentionFinder = (leg: Leg, account: Account) => Mention | null;

// Anything shorter turns up by chance inside dates and references.
const SHORTEST_WHOLE_NUMBER = 8;
const LAST_DIGITS = /^(?!(?:19|20)\d\d$)\d{4,}$/;

/** A finder that knows the household's members, whose names stand for the accounts that they own. */
export function createMentionFinder(members: readonly Member[]): MentionFinder {
  const marksOf = oncePer((account: Account) => marksOfAccount(account, members));
  const textOf = oncePer((leg: Leg) => {
    const words = wordsOf(`${leg.description} ${leg.counterpartyAccount ?? ""}`);
    const spaced = ` ${words.join(" ")} `;
    // The word "card" in a card purchase names no account: only the merchant can.
    const named = leg.operation === "purchase" ? ` ${wordsOf(leg.merchant.name).join(" ")} ` : spaced;
    return { words, joined: words.join(""), named };
  });

  return (leg, account) => {
    const { number, endings, name, bank, holders } = marksOf(account);
    const { words, joined, named } = textOf(leg);
    const isEnding = (word: string) => endings.some((ending) => ending.endsWith(word)) && LAST_DIGITS.test(word);
    if (number.length >= SHORTEST_WHOLE_NUMBER && joined.includes(number)) return "number";
    // Digits in the column for the other account can be nothing else.
    if (leg.counterpartyAccount && isEnding(leg.counterpartyAccount.replace(/^\D+/, ""))) return "number";
    if (words.some(isEnding)) return "last_digits";
    if (name.length > 2 && named.includes(` ${name} `)) return "name";
    if (namesWallet(leg, account)) return "name";
    if (holders.some((holder) => holder.every((word) => named.includes(` ${word} `)))) return "holder";
    if (bank.length > 2 && bank !== marksOf(leg.account).bank && named.includes(` ${bank} `)) return "bank";
    return holders.flat().some((word) => word.length > 3 && named.includes(` ${word} `)) ? "part_of_holder" : null;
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

// A wallet's file seldom says whose app it is from, so any app's name will do, unless the wallet is called after another.
function namesWallet(leg: Leg, wallet: Account): boolean {
  const app = isWallet(wallet) && !isWallet(leg.account) ? appNamedIn(leg.description) : undefined;
  return app !== undefined && (appNamedIn(`${wallet.name} ${wallet.bank}`) ?? app) === app;
}

function marksOfAccount(account: Account, members: readonly Member[]) {
  const number = wordsOf(account.number ?? "").join("");
  const nameWords = wordsOf(account.name);
  const lettered = nameWords.filter((word) => !/^\d/.test(word));
  const owners = members.filter(({ id }) => account.owner === id || account.owner === "joint");
  return {
    number,
    endings: [number, ...nameWords],
    // A text gives the name without the last digits that tell two accounts apart.
    name: (lettered.length > 1 ? lettered : nameWords).join(" "),
    bank: wordsOf(account.bank ?? "").join(" "),
    holders: fullNames([account.holder ?? "", ...spellingsOf(owners)]),
  };
}

function spellingsOf(members: readonly Member[]): string[] {
  return members.flatMap(({ name, aliases }) => [name, ...(aliases ?? [])]);
}

// A given name or a surname alone could be anybody's.
function fullNames(spellings: string[]): string[][] {
  return spellings
    .map((spelling) => splitWords(spelling).flatMap((word) => (isTitle(word) ? [] : wordsOf(word.folded))))
    .filter((words) => words.length > 1);
}
