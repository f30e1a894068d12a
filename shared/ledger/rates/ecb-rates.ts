import { and, count, gte, inArray, max, min, sql } from "drizzle-orm";
import type { IsoDate } from "../../base/dates/dates.ts";
import { spanOf } from "../../base/dates/periods.ts";
import type { Currency } from "../../base/money/currency.ts";
import { insertMany, rowsFromColumns, selectColumns } from "../../home/database/columns.ts";
import type { Database } from "../../home/database/database.ts";
import { ecbRates } from "../../home/database/rate-tables.ts";
import { writeLedger } from "../store/write.ts";
import type { EcbRate } from "./rates.ts";

/** Stores the ECB's rates. A day that it has corrected takes the new rate; a file seen before changes nothing. */
export function saveEcbRates(db: Database, rates: readonly EcbRate[]) {
  const span = spanOf(rates.map(({ date }) => date));
  const currencies = [...new Set(rates.map(({ currency }) => currency))];
  const keyOf = ({ currency, date }: EcbRate) => currency + date;
  const incoming = [...new Map(rates.map((rate) => [keyOf(rate), rate])).values()];

  return writeLedger(db, async () => {
    const stored = span ? await loadEcbRates(db, currencies, span.from) : [];
    const known = new Map(stored.map((old) => [keyOf(old), Number(old.rate)]));
    const changed = incoming.filter((rate) => known.get(keyOf(rate)) !== Number(rate.rate));
    const corrected = changed.filter((rate) => known.has(keyOf(rate)));
    const removal = db
      .delete(ecbRates)
      .where(
        sql`${ecbRates.currency} || ${ecbRates.date} in (select value from json_each(${JSON.stringify(corrected.map(keyOf))}))`,
      );
    return {
      statements: [...(corrected.length > 0 ? [removal] : []), ...insertMany(db, ecbRates, changed)],
      result: {
        read: incoming.length,
        added: changed.length - corrected.length,
        corrected: corrected.length,
        currencies: currencies.length,
        first: span?.from ?? null,
        last: span?.to ?? null,
      },
    };
  });
}

/** The ECB's rates for some currencies, from a day on. */
export async function loadEcbRates(db: Database, currencies: Currency[], since: IsoDate): Promise<EcbRate[]> {
  const wanted = and(inArray(ecbRates.currency, currencies), gte(ecbRates.date, since));
  return rowsFromColumns(ecbRates, await selectColumns(db, ecbRates, wanted));
}

/** For each currency, the days that the ECB's stored rates cover and the latest of them. */
export function summariseEcbRates(db: Database) {
  const { currency, date, rate } = ecbRates;
  // Dates have one length, so the greatest date-and-rate ends in the latest rate.
  const latest = sql<string>`substr(max(${date} || ${rate}), 11)`;
  return db
    .select({ currency, days: count(), first: min(date), last: max(date), latest })
    .from(ecbRates)
    .groupBy(currency)
    .orderBy(currency);
}
