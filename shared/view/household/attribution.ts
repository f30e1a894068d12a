import { memoize, oncePer } from "../../base/collections/memoize.ts";
import { toMajor } from "../../base/money/amount.ts";
import { wordsOf } from "../../base/text/words.ts";
import type { HouseholdFile, Member } from "../../home/memory/schemas/household.ts";
import { accountNamed } from "../../ledger/store/accounts.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import { inDescription, inMerchant, type Test } from "../classification/matching/payments.ts";
import type { Transaction } from "../classification/transaction.ts";
import type { HouseholdView } from "./view.ts";

type Match = NonNullable<HouseholdFile["attribution"]>[number]["match"];

export const ATTRIBUTION_REASONS = ["manual", "rule", "card_member", "account_owner", "none"] as const;

/** Whose transaction it is: a member's id, `joint`, or nobody's. */
interface Attribution {
  member: string | null;
  reason: (typeof ATTRIBUTION_REASONS)[number];
}

/** Attributes a transaction as the user chose, else by the first matching rule, the card's member or the account's owner. */
export const attributorOf = oncePer((view: HouseholdView): ((transaction: Transaction) => Attribution) => {
  const rules = (view.memory.household?.attribution ?? []).map(({ member, match }) => ({
    tests: testsOf(view, match),
    attribution: { member, reason: "rule" } as const,
  }));
  const chosen = new Map<number, Attribution>(
    view.ledger.decisions.flatMap(({ transactionId, member }) =>
      member ? [[transactionId, { member, reason: "manual" }]] : [],
    ),
  );
  const byOwner = memoize(
    ({ owner }: Account): Attribution => ({ member: owner, reason: owner ? "account_owner" : "none" }),
  );
  const byCardMember = memoize((spender: string | null): Attribution | undefined => {
    const member = spender && memberNamed(view.members, spender);
    return member ? { member: member.id, reason: "card_member" } : undefined;
  });
  return (transaction) =>
    chosen.get(transaction.id) ??
    rules.find(({ tests }) => tests.every((holds) => holds(transaction)))?.attribution ??
    byCardMember(transaction.spender) ??
    byOwner(transaction.account);
});

/** A member's transactions, and the accounts that they own or that carry any of them. */
export const shareOf = oncePer((view: HouseholdView) =>
  memoize((member: string) => {
    const attribute = attributorOf(view);
    const transactions = new Set(view.transactions.filter((transaction) => attribute(transaction).member === member));
    const accounts = new Set(view.accounts.filter(({ owner }) => owner === member));
    for (const { account } of transactions) accounts.add(account);
    return { transactions, accounts };
  }),
);

// Cheapest first, so that a pattern runs only on the rows that the rest lets through.
function testsOf(view: HouseholdView, match: Match): Test[] {
  const { account, direction, amount_min, amount_max, card_last4, merchant_key, description } = match;
  const named = account ? accountNamed(view.accounts, account) : undefined;
  const sizeOf = ({ amountMinor, currency }: Transaction) => Math.abs(toMajor(amountMinor, currency));
  const tests: (Test | false)[] = [
    account != null && ((row) => row.account === named),
    direction != null && ((row) => (direction === "in" ? row.amountMinor > 0 : row.amountMinor < 0)),
    amount_min != null && ((row) => sizeOf(row) >= amount_min),
    amount_max != null && ((row) => sizeOf(row) <= amount_max),
    card_last4 != null && paidWithCard(card_last4),
    merchant_key != null && inMerchant(merchant_key),
    description != null && inDescription(description),
  ];
  return tests.filter((test) => test !== false);
}

// Four bare digits may be a date or a shop's number, so they count only behind a mask or the word "card".
function paidWithCard(digits: string): Test {
  const marked = new RegExp(`(?:(?<![a-z])x{1,12}-?|[*•…]\\s?|\\b(?:card|cd|ending(?: in)?)\\s)${digits}(?!\\d)`, "i");
  const ending = new RegExp(`${digits}(?!\\D*\\d)`);
  return ({ description, spender }) => ending.test(spender ?? "") || marked.test(description);
}

/** The one member that a card bears the name of. Banks add titles and middle names, and cut given names to initials. */
function memberNamed(members: readonly Member[], spender: string): Member | undefined {
  const written = wordsOf(spender);
  const isWhole = (name: string[]) => name.every((word) => written.includes(word));
  const hasEnds = (name: string[]) => isWhole([name[0] ?? "", name.at(-1) ?? ""]);
  const hasInitial = (name: string[]) => name.length > 1 && isWhole([name[0]?.[0] ?? "", name.at(-1) ?? ""]);
  const isGivenName = (name: string[]) => written.length === 1 && written[0] === name[0];
  for (const fits of [isWhole, hasEnds, hasInitial, isGivenName]) {
    const [member, other] = members.filter(({ name, aliases }) =>
      [name, ...(aliases ?? [])].map(wordsOf).some((words) => words.length > 0 && fits(words)),
    );
    if (member) return other ? undefined : member;
  }
  return undefined;
}
