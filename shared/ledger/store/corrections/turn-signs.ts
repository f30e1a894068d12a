import { and, eq, sql } from "drizzle-orm";
import { userError } from "../../../base/errors/user-error.ts";
import { isAmong } from "../../../home/database/columns.ts";
import type { Database, SqlStatement } from "../../../home/database/database.ts";
import { decisions, transferDecisions } from "../../../home/database/decision-tables.ts";
import { rowVersions, transactions } from "../../../home/database/ledger-tables.ts";
import { hasLegAmong } from "../carry-decisions.ts";
import { type HeldRow, loadHeldRows } from "../held-rows.ts";
import { type ImportRecord, idsShownBy } from "../import-record.ts";
import { joinTwins } from "../join-twins.ts";
import type { Account } from "../ledger.ts";
import type { RowFacts } from "../row-facts.ts";
import { type AmountChange, changedParts, changedVersion, type SpendingSign, withUnsignedBalance } from "./amounts.ts";

// These formats lay down which sign is money out. In the others each bank chooses, and the reader has to judge.
const FIXED_SIGNS = new Set(["ofx", "camt", "mt940"]);

const negated: AmountChange = (amount) => sql`-${amount}`;

/** Whether a file's balance takes its sign from how the rows were read, and so turns with them. */
export function balanceTurnsIn(format: string): boolean {
  return !FIXED_SIGNS.has(format);
}

/** The sign that an account's latest file was taken to give to money going out. Null if it has no file. */
export function spendingSignOf(records: readonly ImportRecord[]): SpendingSign | null {
  const latest = filesInDoubt(records).at(-1);
  return latest ? signOf(latest) : null;
}

/** Plans turning round the files that were not read with `sign` for money out. It returns the updated `records`. */
export async function planTurn(db: Database, account: Account, stored: ImportRecord[], sign: SpendingSign | undefined) {
  const { turning, ids } = sign ? importsToTurn(account, stored, sign) : { turning: new Set(), ids: new Set<number>() };
  if (turning.size === 0) return { statements: [], records: stored, count: 0 };

  // Another export of the same days could not be matched while the signs differed.
  const { held } = turning.size < stored.length ? await loadHeldRows(db, account.id) : { held: [] };
  const [own, others] = [held.filter(({ id }) => ids.has(id)), held.filter(({ id }) => !ids.has(id))];
  const twins = await joinTwins(db, account.id, own.map(turnedRow), others);

  const partsSum = sql`(select sum(value ->> 'amountMinor') from json_each(${decisions.parts}))`;
  const opposedRow = sql`exists (select 1 from ${transactions} where ${and(
    eq(transactions.id, decisions.transactionId),
    eq(transactions.accountId, account.id),
  )} and ${transactions.amountMinor} * ${partsSum} < 0)`;
  const statements: SqlStatement[] = [
    db
      .update(transactions)
      .set({ amountMinor: negated(transactions.amountMinor) })
      .where(isAmong(transactions.id, [...ids])),
    db
      .update(rowVersions)
      .set({ facts: changedVersion(negated) })
      .where(isAmong(rowVersions.transactionId, [...ids])),
    ...twins.statements,
    db
      .update(decisions)
      .set({ parts: changedParts(negated) })
      .where(opposedRow),
    // A transfer needs a leg out and a leg in, so a decision about a turned row no longer holds.
    db.delete(transferDecisions).where(hasLegAmong([...ids])),
  ];
  const records = stored.map((record) => (turning.has(record) ? turnedRecord(twins.repointed(record)) : record));
  return { statements, records, count: ids.size };
}

function signOf({ details }: ImportRecord): SpendingSign {
  return details.spendingSign ?? details.choices?.spendingSign ?? "negative";
}

/** The imports whose signs can be wrong: those that the reader had to judge, or every file if there is none. */
function filesInDoubt(records: readonly ImportRecord[]): ImportRecord[] {
  const files = records.filter(({ details }) => !details.linked);
  const judged = files.filter(({ format }) => !FIXED_SIGNS.has(format));
  return judged.length > 0 ? judged : files;
}

/** The files that were read the other way, with every import that agrees with them on a row, and all their rows. */
function importsToTurn({ name }: Account, stored: ImportRecord[], sign: SpendingSign) {
  const files = filesInDoubt(stored);
  if (files.length === 0) throw userError("no_files.signs", { account: name });
  const [turning, ids] = [new Set<ImportRecord>(), new Set<number>()];
  let found = files.filter((record) => signOf(record) !== sign);
  while (found.length > 0) {
    for (const record of found) {
      turning.add(record);
      for (const id of idsShownBy(record)) ids.add(id);
    }
    found = stored.filter((record) => !turning.has(record) && [...idsShownBy(record)].some((id) => ids.has(id)));
  }
  if ([...turning].some(({ details }) => details.linked)) throw userError("signs_confirmed.link", { account: name });
  return { turning, ids };
}

function turnedRow({ id, facts, sightings }: HeldRow): HeldRow {
  const turned = (row: RowFacts) => ({ ...row, amountMinor: 0 - row.amountMinor });
  return { id, facts: turned(facts), sightings: sightings.map((each) => ({ ...each, facts: turned(each.facts) })) };
}

function turnedRecord(record: ImportRecord): ImportRecord {
  const { balance, choices, corrected } = record.details;
  const spendingSign = signOf(record) === "negative" ? "positive" : "negative";
  // Turned a second time, it is as the reader had it, and later files are left to the reader again.
  const isOverruled = !corrected?.sign;
  return withUnsignedBalance({
    ...record,
    summary: { ...record.summary, sumMinor: 0 - record.summary.sumMinor },
    details: {
      ...record.details,
      spendingSign,
      choices: { ...choices, spendingSign: isOverruled ? spendingSign : undefined },
      corrected: { ...corrected, sign: isOverruled || undefined },
      balance:
        balance && balanceTurnsIn(record.format) ? { ...balance, amountMinor: 0 - balance.amountMinor } : balance,
    },
  });
}
