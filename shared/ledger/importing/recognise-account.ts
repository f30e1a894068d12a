import { memoize } from "../../base/collections/memoize.ts";
import type { Statement } from "../../base/money/statement.ts";
import type { Database } from "../../home/database/database.ts";
import { endOf, hasNumberOf } from "./account-numbers.ts";
import { balanceLinkOf } from "./balance-link.ts";
import type { KnownAccount } from "./known-accounts.ts";
import { ALIKE, likenessOf, UNLIKE } from "./likeness.ts";
import { loadNearbyRows } from "./nearby-rows.ts";
import type { ImportOptions } from "./options.ts";
import { type Overlap, overlapOf } from "./overlap.ts";

/** The account that a statement's own content points to. */
export interface Recognition {
  account: KnownAccount;
  foundBy: "number" | "overlap" | "likeness";
}

const CLEAR_LEAD = 2;
const FEW_ROWS = 50;

/** What one statement has in common with each account. */
export function evidenceFor(db: Database, known: readonly KnownAccount[], statement: Statement, format: string) {
  const overlapWith = memoize((account: KnownAccount) => overlapOf(db, account, statement, format));
  const sameCurrency = known.filter(({ currency }) => currency === statement.currency);

  /** The accounts whose overlap with the statement is one of `wanted`. */
  const having = async (accounts: readonly KnownAccount[], wanted: Overlap[]) => {
    const overlaps = await Promise.all(accounts.map(overlapWith));
    return accounts.filter((_, index) => wanted.includes(overlaps[index] as Overlap));
  };

  /**
   * Whether the number allows an account. Another number rules it out, unless it is a card: one account can have two.
   */
  const isPossible = (account: KnownAccount) =>
    hasNumberOf(account, statement) !== false || account.type === "credit" || statement.account.type === "credit";

  /** The one account that the statement belongs to. Overruling a name that the user gave takes stronger evidence. */
  const recognise = async ({ overruling }: { overruling: boolean }): Promise<Recognition | undefined> => {
    const isTelling = !overruling || endOf(statement.account.number ?? "").length === 4;
    const numbered = sameCurrency.filter((account) => isTelling && hasNumberOf(account, statement));
    const byNumber = overruling ? await having(numbered, ["heavy", "some", "none"]) : numbered;
    if (byNumber.length === 1 && byNumber[0]) return { account: byNumber[0], foundBy: "number" };

    const possible = byNumber.length > 1 ? byNumber : sameCurrency.filter(isPossible);
    const heavy = await having(possible, ["heavy"]);
    const [account, rival] = heavy.length > 0 || overruling ? heavy : await having(possible, ["some"]);
    if (!account || rival) return undefined;
    // Two children's savings get the same deposits, and only their balances tell them apart.
    const linkTo = async (each: KnownAccount) => balanceLinkOf(each, statement, await nearby(each));
    const links = statement.rows.length > FEW_ROWS ? [] : await Promise.all([account, ...possible].map(linkTo));
    const isTwin =
      links[0] !== "follows" && (links.includes("follows") || (links[0] === "breaks" && heavy.length === 0));
    return isTwin ? undefined : { account, foundBy: "overlap" };
  };

  const nearby = memoize((account: KnownAccount) => loadNearbyRows(db, account, statement));

  /** The accounts that the statement could follow or precede, likeliest first, and the one that it plainly does. */
  const resemble = async ({ fileName, currency, type }: ImportOptions) => {
    const currencyIsOpen = statement.currencyAssumed && !currency;
    const fitting = (currencyIsOpen ? known : sameCurrency).filter(
      (account) =>
        (type ? account.type === type : account.type !== "cash") && hasNumberOf(account, statement) !== false,
    );
    const weighed = await Promise.all(
      fitting.map(async (account) => ({
        account,
        likeness: likenessOf(account, { statement, format, fileName }, await nearby(account)),
        overlap: await overlapWith(account),
      })),
    );
    const ranked = weighed
      .filter(
        ({ likeness, overlap }) => likeness > UNLIKE && (overlap !== "contrary" || likeness >= ALIKE + CLEAR_LEAD),
      )
      .sort((a, b) => b.likeness - a.likeness);
    const [best, rival] = ranked;
    const isClear = best && best.likeness >= Math.max(ALIKE, (rival?.likeness ?? UNLIKE) + CLEAR_LEAD);
    const found: Recognition | undefined = isClear ? { account: best.account, foundBy: "likeness" } : undefined;
    const level = ranked.filter(({ likeness }) => likeness > 0 && likeness === best?.likeness);
    return { found, candidates: ranked.map(({ account }) => account), likeliest: level.map(({ account }) => account) };
  };

  return { format, overlapWith, having, recognise, nearby, resemble };
}

export type Evidence = ReturnType<typeof evidenceFor>;
