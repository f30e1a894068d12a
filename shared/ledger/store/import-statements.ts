import { eq } from "drizzle-orm";
import type { AccountKind, Statement } from "../../base/money/statement.ts";
import { insertMany } from "../../home/database/columns.ts";
import type { Database } from "../../home/database/database.ts";
import { accounts, type ImportDetails, imports, transactions } from "../../home/database/ledger-tables.ts";
import { sampleOf } from "../statements/kinds/shape.ts";
import { checkName } from "./accounts.ts";
import { carryToLateTwins } from "./carry-decisions.ts";
import { correctionsFor } from "./corrections/later-files.ts";
import { type HeldRow, loadHeldRows, saveSightings } from "./held-rows.ts";
import { type ImportRecord, isStillWeighed, learnedFrom, runsOf, summarise } from "./import-record.ts";
import { lapsedIds } from "./lapsed.ts";
import type { Account } from "./ledger.ts";
import { matchRows, reachOf } from "./matching/match-rows.ts";
import { ownDaysFrom } from "./own-days.ts";
import { carryToReplacements } from "./replaced-rows.ts";
import { factsOf, type RowFacts } from "./row-facts.ts";
import { balanceIn } from "./stated-balances.ts";
import { loadLatestRows, weighedKind } from "./weighed-kind.ts";
import { type LedgerChange, nextId } from "./write.ts";

/** Where a statement comes from, and the account that it is for. */
export interface Intake {
  fileName: string;
  format: string;
  account: string;
  accountType?: AccountKind;
  at: Date;
  digest?: string;
  details?: Partial<ImportDetails>;
}

/** What an import did to one account. `read` is `added` plus `duplicates`: like the sum and the dates, booked rows. */
export interface ImportReport extends ReturnType<typeof reportOf> {
  /** What the account was called until this import showed another kind. */
  formerName?: string;
}

/** The ids that the next new rows get. Planning a statement moves them on. */
export type FreeIds = Record<"file" | "import" | "account" | "transaction", number>;

/** The ids for the statements of one file. */
export async function freeIds(db: Database): Promise<FreeIds> {
  const first = await nextId(db, imports);
  return {
    file: first,
    import: first,
    account: await nextId(db, accounts),
    transaction: await nextId(db, transactions),
  };
}

/** What taking a statement into an account would write. Without `known`, the account is created. */
export async function planStatement(
  db: Database,
  statement: Statement,
  intake: Intake,
  known: Account | undefined,
  ids: FreeIds,
): Promise<LedgerChange<ImportReport>> {
  const accountId = known?.id ?? ids.account++;
  const rows = statement.rows.map(factsOf);
  const record = newRecord(statement, intake, accountId, ids);
  const { records, held } = await loadHeldRows(db, accountId, reachOf(rows) ?? undefined);
  record.details.corrected = correctionsFor(records, { format: record.format, layout: statement.layout });
  const matches = matchRows(record, rows, held);

  const fresh = rows
    .filter((row) => !matches.has(row))
    .map((row) => Object.assign(row, { id: ids.transaction++, accountId }));
  const seenAgain = [...matches].map(([facts, row]) => ({
    ...row,
    sightings: [...row.sightings, { source: record, facts }],
  }));
  record.rowIds = runsOf([...seenAgain, ...fresh].map(({ id }) => id));

  const name = known?.name ?? checkName(intake.account);
  const { currency } = statement;
  const kind = await kindAfter(db, known, intake, [...records, record], fresh);
  const learned = { ...learnedFrom([...records, record]), ...kind };
  const statements = [
    known
      ? db.update(accounts).set(learned).where(eq(accounts.id, accountId))
      : db.insert(accounts).values({ id: accountId, name, currency, ...learned }),
    db.insert(imports).values(record),
    ...saveSightings(db, accountId, seenAgain),
    ...insertMany(db, transactions, fresh),
    ...(await carryToLateTwins(db, record, held, matches)),
    ...(await carryToReplacements(db, [...records, record], fresh)),
  ];
  const result = {
    ...reportOf(record, { name, currency, type: kind.type }),
    ...countsOf(record, matches),
    created: !known,
    dropped: countDropped(held, records, record),
  };
  return { statements, result };
}

/** An account's type after an import, which is the last of its `records`. */
async function kindAfter(
  db: Database,
  known: Account | undefined,
  intake: Intake,
  records: ImportRecord[],
  fresh: RowFacts[],
) {
  if (known && !isStillWeighed(known, records)) {
    return { type: known.type, typeIsChosen: intake.accountType === known.type || known.typeIsChosen };
  }
  const { account, layout, kindWeights } = (records.at(-1) as ImportRecord).details;
  // A table's title only mentions a kind, where other formats have a field for it.
  const chosen = intake.accountType ?? (layout === undefined ? account.type : undefined);
  if (chosen) return { type: chosen, typeIsChosen: true };
  if (!kindWeights) return { type: known?.type ?? "checking", typeIsChosen: null };
  const held = known ? await loadLatestRows(db, known.id) : [];
  return { type: weighedKind(records, [...held, ...sampleOf(fresh)]), typeIsChosen: false };
}

/** The report of an import that found all of its rows in the ledger. */
export function reportOf({ summary, details }: ImportRecord, account: Pick<Account, "name" | "currency" | "type">) {
  const { read, sumMinor, first, last, pending } = summary;
  return {
    account: account.name,
    type: account.type,
    /** The sign that the file gave to money going out. */
    spendingSign: details.spendingSign ?? "negative",
    created: false,
    currency: account.currency,
    read,
    added: 0,
    duplicates: read,
    sumMinor,
    first,
    last,
    /** Pending rows in the file. */
    pending,
    /** Added rows that took the place of a pending one. */
    settled: 0,
    /** Pending rows that the bank no longer shows. */
    dropped: 0,
    balance: balanceIn(details, account) ?? null,
  };
}

function newRecord(statement: Statement, intake: Intake, accountId: number, ids: FreeIds): ImportRecord {
  const { account, balance, balanceIsUnsigned, currencyAssumed, period, spendingSign = "negative", layout } = statement;
  const summary = summarise(statement.rows);
  return {
    id: ids.import++,
    fileId: ids.file,
    accountId,
    fileName: intake.fileName,
    format: intake.format,
    importedAt: intake.at.toISOString(),
    digest: intake.digest ?? null,
    from: period?.from ?? summary.first,
    to: period?.to ?? summary.last,
    summary,
    details: {
      account,
      balance,
      balanceIsUnsigned,
      currencyAssumed,
      spendingSign,
      layout,
      withdrawn: statement.withdrawn,
      ownDaysFrom: ownDaysFrom(statement),
      ...intake.details,
    },
    rowIds: [],
  };
}

function countsOf({ summary }: ImportRecord, matches: Map<RowFacts, HeldRow>) {
  const booked = [...matches].filter(([facts]) => !facts.pending);
  const settled = booked.filter(([, row]) => row.facts.pending).length;
  const duplicates = booked.length - settled;
  return { added: summary.read - duplicates, duplicates, settled };
}

function countDropped(held: HeldRow[], records: ImportRecord[], record: ImportRecord): number {
  const pending = held
    .filter(({ facts }) => facts.pending)
    .map(({ id, facts }) => ({ ...facts, id, accountId: record.accountId }));
  const before = lapsedIds(pending, records);
  return [...lapsedIds(pending, [...records, record])].filter((id) => !before.has(id)).length;
}
