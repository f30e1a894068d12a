import { memoize } from "../../base/collections/memoize.ts";
import { UserError } from "../../base/errors/user-error.ts";
import type { ReadOptions, Statement } from "../../base/money/statement.ts";
import type { Database } from "../../home/database/database.ts";
import { fileError } from "../statements/file-error.ts";
import type { StatementFile } from "../statements/format.ts";
import { asCorrected } from "../store/corrections/later-files.ts";
import { identified } from "./identify.ts";
import { type KnownAccount, knownAs } from "./known-accounts.ts";
import type { ImportOptions } from "./options.ts";
import { placeSeveral } from "./place-several.ts";
import { type Placement, placeStatement } from "./place-statement.ts";
import { evidenceFor } from "./recognise-account.ts";

/** A file, read as its account's files are read, with the account of each statement. */
export interface PlacedFile {
  file: StatementFile;
  placements: Placement[];
}

/** Reads one file with some options. */
export type ReadFile = (options: ReadOptions) => Promise<StatementFile>;

/** Reads a file with what an account remembers of its files, or with no account. Each distinct reading is made once. */
export type AccountReader = (account?: KnownAccount) => Promise<StatementFile>;

/** A reader for which the user's flags come first, then what the account remembers, then the household's currency. */
export function readerFor(
  readFile: ReadFile,
  options: ImportOptions,
  household: Pick<ReadOptions, "currency" | "today" | "timeZone">,
): AccountReader {
  const read = memoize(async (json: string) => identified(await readFile(JSON.parse(json)), options.fileName));
  const readWith = (account: KnownAccount | undefined, remembered: KnownAccount["readChoices"] | undefined) => {
    // Checking is only what is left when no file has shown another kind, and this one may.
    const isOpen = account?.type === "checking" && account.typeIsChosen === false;
    const type = options.type ?? (isOpen ? undefined : account?.type);
    const settings: ReadOptions = {
      fileName: options.fileName,
      today: household.today,
      timeZone: household.timeZone,
      currency: options.currency ?? account?.currency ?? household.currency,
      accountType: type,
      skipUnreadable: options.skipUnreadable,
      ...remembered,
      ...options.choices,
    };
    return read(JSON.stringify(settings));
  };
  const readAs: AccountReader = async (account) => {
    const file = await readWith(account, account?.readChoices);
    const { spendingSign, ...others } = account?.readChoices ?? {};
    const signWasChosen = account?.records.some(
      ({ format, details }) => format === file.format && details.choices?.spendingSign,
    );
    // A bank that writes purchases as positive in one format need not do so in another.
    return spendingSign && !signWasChosen ? readWith(account, others).catch(() => file) : file;
  };
  return async (account) => {
    const found = await readAs(account);
    const spendingSign = account && !options.choices?.spendingSign ? usualSignOf(account, found) : undefined;
    const file = spendingSign ? await readWith(account, { ...account?.readChoices, spendingSign }) : found;
    const [only, second] = file.statements;
    // Corrected at once, its rows can be recognised. One of several is corrected when its account is known.
    return account && only && !second
      ? { ...file, statements: [asCorrected(only, file.format, account, options.choices)] }
      : file;
  };
}

const FEW_ROWS = 8;

/** The sign of an account's longer exports in the same layout, if a file of few rows was read with the other. */
function usualSignOf({ records }: KnownAccount, { statements: [only, second] }: StatementFile) {
  if (!only?.layout || second || only.rows.length >= FEW_ROWS) return undefined;
  const longer = records.findLast(({ details, summary }) => details.layout === only.layout && summary.read >= FEW_ROWS);
  const sign = longer && (longer.details.spendingSign ?? "negative");
  return sign === (only.spendingSign ?? "negative") ? undefined : sign;
}

/**
 * Reads a file and finds its accounts. Each needs the other: the date order may be known only to the account, and
 * the account only from the rows. So a file that is not recognised as it stands is tried as each account's.
 */
export async function readAndPlace(
  db: Database,
  known: KnownAccount[],
  read: AccountReader,
  options: ImportOptions,
): Promise<PlacedFile> {
  const evidenceIn = memoize((file: StatementFile) =>
    memoize((statement: Statement) => evidenceFor(db, known, statement, file.format)),
  );

  const recognisedIn = async (file: StatementFile) => {
    for (const statement of file.statements) {
      const found = await evidenceIn(file)(statement).recognise({ overruling: options.account !== undefined });
      if (found) return found.account;
    }
    return undefined;
  };

  const resembledBy = async (file: StatementFile) =>
    file.statements[0] && (await evidenceIn(file)(file.statements[0]).resemble(options)).found?.account;

  const findReadingAccount = async () => {
    const plain = await read().catch(ignoreAmbiguity);
    const found = plain && (await recognisedIn(plain));
    if (found) return found;
    for (const account of known.filter((candidate) => mayReadOtherwise(candidate, plain))) {
      const file = await read(account).catch(ignoreRefusal);
      if (file && (await recognisedIn(file)) === account) return account;
    }
    if (options.account !== undefined) return undefined;
    if (plain) return resembledBy(plain);
    const claimants: KnownAccount[] = [];
    for (const account of known) {
      const file = await read(account).catch(ignoreRefusal);
      if (file && (await resembledBy(file)) === account) claimants.push(account);
    }
    return claimants.length === 1 ? claimants[0] : undefined;
  };

  const named = knownAs(known, options.account);
  const file = await read(named ?? (options.separate ? undefined : await findReadingAccount()));
  const [only, second] = file.statements;
  if (!only) throw fileError(options.fileName, null, "bad_file.no_account");
  const placements = second
    ? await placeSeveral(file.statements, known, evidenceIn(file), options)
    : [await placeStatement(only, known, evidenceIn(file)(only), options)];
  const corrected = ({ statement, account }: Placement) =>
    account ? asCorrected(statement, file.format, account, options.choices) : statement;
  return { file, placements: placements.map((placement) => ({ ...placement, statement: corrected(placement) })) };
}

function mayReadOtherwise(
  { readChoices, type, currency, records }: KnownAccount,
  plain: StatementFile | undefined,
): boolean {
  if (readChoices !== null || type === "credit" || records.some(({ details }) => details.corrected)) return true;
  // A card that is held as checking may have its signs the other way round.
  const mayDiffer = (statement: Statement) =>
    statement.spendingSign === "positive" || (statement.currencyAssumed && statement.currency !== currency);
  return plain?.statements.some(mayDiffer) ?? true;
}

// An account's own currency or choices may settle what is ambiguous or unreadable without them.
function ignoreAmbiguity(error: unknown): undefined {
  if (!(error instanceof UserError && /^(?:ambiguous|unreadable)/.test(error.code))) throw error;
}

function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof UserError)) throw error;
}
