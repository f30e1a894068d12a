import { eq } from "drizzle-orm";
import { addDays, earlierOf, type IsoDate, laterOf } from "../../../base/dates/dates.ts";
import type { Period } from "../../../base/dates/periods.ts";
import type { KindWeights } from "../../../base/money/statement.ts";
import type { Database } from "../../../home/database/database.ts";
import { accounts, imports } from "../../../home/database/ledger-tables.ts";
import { strongestWeights } from "../../statements/kinds/weights.ts";
import { loadHeldRows } from "../held-rows.ts";
import { type ImportRecord, learnedFrom, runsOf, summarise } from "../import-record.ts";
import type { FreeIds } from "../import-statements.ts";
import type { Account } from "../ledger.ts";
import { mayHoldOverdraft, overrule } from "./earlier-links.ts";
import type { Feed } from "./feed.ts";
import { kindAfterSync } from "./feed-kind.ts";
import { planRows } from "./plan-rows.ts";

/** Where a feed goes. */
interface FeedIntake {
  /** The account, or the name of a new one. */
  account: Account | string;
  /** The import that earlier syncs built. */
  importId: number | null;
  /** What the list of imports shows in place of a file's name and format. */
  label: string;
  format: string;
  /** The days for which this sync is known to be complete. */
  period: Period | null;
  /** What the account's name and balance suggest of its type, if the service names none. */
  besideRows?: KindWeights;
  at: Date;
}

/**
 * What taking a feed into an account would write. All syncs of an account extend one import, so that to a file
 * they look like one long export, and the list of imports does not grow by the day.
 */
export async function planFeed(db: Database, feed: Feed, intake: FeedIntake, ids: FreeIds) {
  const { account, period } = intake;
  const accountId = typeof account === "string" ? ids.account++ : account.id;
  const { records, held } = await loadHeldRows(db, accountId);
  const last = records.find(({ id }) => id === intake.importId);
  // An import has one period, so the days that the bank no longer has must fall between two.
  const earlier = last?.to && period && period.from > addDays(last.to, 1) ? undefined : last;
  const id = earlier?.id ?? ids.import++;

  const ends = [earlier?.summary.first, earlier?.summary.last].flatMap((date) =>
    date ? { date, amountMinor: 0, pending: false } : [],
  );
  const source = { id, format: intake.format, summary: summarise([...ends, ...feed.rows]) };
  const { statements, shown, outdated, counts } = await planRows(db, feed, source, { accountId, held, ids });

  const summary = summarise([...shown.values()]);
  const record: ImportRecord = {
    id,
    fileId: id,
    accountId,
    fileName: intake.label,
    format: intake.format,
    // An account that the service could not read has not been synced.
    importedAt: (feed.extent.kind === "partial" && earlier?.importedAt) || intake.at.toISOString(),
    digest: null,
    from: widest(earlierOf, earlier?.from, period?.from),
    to: widest(laterOf, earlier?.to, period?.to),
    // A withdrawn row stays hidden only while an import reaches its day.
    summary: { ...summary, until: widest(laterOf, earlier?.summary.until, summary.until, period?.to) },
    details: {
      ...earlier?.details,
      account: feed.account,
      balance: feed.balance ?? (last && mayHoldOverdraft(last, feed) ? undefined : last?.details.balance),
      standing: feed.standing,
      terms: feed.terms ?? last?.details.terms,
      besideRows: intake.besideRows && strongestWeights([last?.details.besideRows, intake.besideRows]),
      issued: feed.issued ?? last?.details.issued,
      currencyAssumed: false,
      linked: true,
    },
    rowIds: runsOf(shown.keys()),
  };
  const all = earlier ? records.map((each) => (each === earlier ? record : each)) : [...records, record];
  const rows = [...held.filter((row) => !shown.has(row.id)).map(({ facts }) => facts), ...shown.values()];
  const known = typeof account === "string" ? undefined : account;
  const booked = rows.filter(({ pending }) => !pending);
  const learned = {
    ...learnedFrom([...records.filter((each) => each.id !== id), record]),
    ...kindAfterSync(known, record, all, booked),
  };
  return {
    statements: [
      typeof account === "string"
        ? db.insert(accounts).values({ id: accountId, name: account, currency: feed.currency, ...learned })
        : db.update(accounts).set(learned).where(eq(accounts.id, accountId)),
      earlier ? db.update(imports).set(record).where(eq(imports.id, id)) : db.insert(imports).values(record),
      ...overrule(db, records, feed, source, outdated),
      ...statements,
    ],
    result: { ...counts, importId: id, accountId },
  };
}

function widest(pick: typeof laterOf, ...dates: (IsoDate | null | undefined)[]): IsoDate | null {
  const known = dates.flatMap((date) => date ?? []);
  return known.length > 0 ? known.reduce(pick) : null;
}
