import type { Statement } from "../../base/money/statement.ts";
import { fileError } from "../statements/file-error.ts";
import { addWeights } from "../statements/kinds/weights.ts";
import { weighName } from "../statements/kinds/words.ts";
import { accountNamed, checkName, freeName } from "../store/accounts.ts";
import { suggestName } from "./account-name.ts";
import { endOf, hasNumberOf } from "./account-numbers.ts";
import { AccountQuestion } from "./account-question.ts";
import { otherHistoryIn, otherKindIn } from "./contradictions.ts";
import { kindOf } from "./kind.ts";
import { type KnownAccount, knownAs } from "./known-accounts.ts";
import { kindNoun } from "./notes.ts";
import type { ImportOptions } from "./options.ts";
import type { Evidence, Recognition } from "./recognise-account.ts";

/** The account that a statement goes to. Without `account`, it is a new one. */
export interface Placement {
  statement: Statement;
  name: string;
  account?: KnownAccount;
  foundBy?: "name" | Recognition["foundBy"];
  /** True in a dry run that made the name up, where a real import would ask for the account. */
  isGuess?: boolean;
}

/** Chooses the account for a file's only statement, or refuses where a guess could mix two accounts. */
export async function placeStatement(
  statement: Statement,
  known: readonly KnownAccount[],
  evidence: Evidence,
  options: ImportOptions,
): Promise<Placement> {
  // An alias stands only until the user says that it is an account of its own.
  const named = options.separate ? accountNamed(known, options.account ?? "") : knownAs(known, options.account);
  if (named) {
    await checkNamed(statement, named, evidence, options);
    return { statement, name: named.name, account: named, foundBy: "name" };
  }
  const found = options.separate ? undefined : await evidence.recognise({ overruling: options.account !== undefined });
  if (found) return { statement, name: found.account.name, ...found };
  if (options.account !== undefined) return asNew(statement, checkName(options.account), options);

  const { found: alike, candidates = [], likeliest = [] } = options.separate ? {} : await evidence.resemble(options);
  if (alike) return { statement, name: alike.account.name, ...alike };
  const stem = suggestName(statement, options.fileName, options.type ?? kindOf(statement, options.fileName));
  const isOtherCurrency = accountNamed(known, stem)?.currency !== statement.currency;
  const taken = known.map(({ name }) => name);
  const name = freeName(taken, stem, isOtherCurrency ? statement.currency : "");
  if (candidates.length === 0) return asNew(statement, name, options);
  if (options.dryRun) return { statement, name, isGuess: true };
  const names = candidates.map((account) => account.name);
  const likeliestName = likeliest.length > 1 ? undefined : (likeliest[0]?.name ?? name);
  throw new AccountQuestion(options.fileName, names, name, likeliestName);
}

/** A new account, unless the file may be a loan's and no name says what it is. */
function asNew(statement: Statement, name: string, { fileName, type, account }: ImportOptions): Placement {
  const named = addWeights([fileName, statement.account.name, account].map((text) => weighName(text, 1)));
  const isSettled = type ?? statement.account.type ?? (Object.keys(named).length > 0 && !named.loan);
  if (!statement.mayBeLoan || isSettled) return { statement, name };
  throw fileError(fileName, null, "ambiguous_type.loan");
}

async function checkNamed(statement: Statement, named: KnownAccount, evidence: Evidence, options: ImportOptions) {
  const [{ fileName }, account] = [options, named.name];
  if (statement.currency !== named.currency)
    throw fileError(fileName, null, "currency_mismatch.file", {
      account,
      theirs: statement.currency,
      ours: named.currency,
    });
  const hasNumber = hasNumberOf(named, statement);
  if (hasNumber) return;

  const isSeparate = options.separate || named.records.some(({ details }) => details.separate);
  const found = isSeparate ? undefined : await evidence.recognise({ overruling: true });
  const isShared = async () => (await evidence.overlapWith(named)) === "heavy";
  if (found && found.account !== named && !(await isShared()))
    throw fileError(fileName, null, "other_account.file", {
      account,
      other: found.account.name,
      foundBy: found.foundBy,
    });
  if (hasNumber === false && !options.newNumber && !(found?.account === named && found.foundBy === "overlap")) {
    const endings = { theirs: endOf(statement.account.number ?? ""), ours: endOf(named.number ?? "") };
    const kinds = { theirKind: kindNoun(statement.account.type), ourKind: kindNoun(named.type) };
    throw fileError(fileName, null, "number_mismatch.file", { account, ...endings, ...kinds });
  }
  const cause = await contradictionOf(statement, named, evidence, options);
  if (cause) throw fileError(fileName, null, "contradicts_account.file", { account, cause });
}

async function contradictionOf(statement: Statement, named: KnownAccount, evidence: Evidence, options: ImportOptions) {
  const isInsisted = options.sameAccount || options.separate || options.newNumber;
  if (isInsisted || ["heavy", "some"].includes(await evidence.overlapWith(named))) return undefined;
  const offer = { statement, format: evidence.format, fileName: options.fileName };
  const nearby = await evidence.nearby(named);
  // An account that was merged, or told to take such a file, holds several histories.
  const isMixed = named.records.some(({ details }) => details.sameAccount || details.alias);
  const otherKind = options.type === named.type ? undefined : otherKindIn(offer, named, nearby);
  return otherKind ?? (isMixed ? undefined : otherHistoryIn(offer, named, nearby));
}
