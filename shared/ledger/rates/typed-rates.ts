import { and, eq, or } from "drizzle-orm";
import type { IsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { Database } from "../../home/database/database.ts";
import { typedRates } from "../../home/database/rate-tables.ts";
import { writeLedger } from "../store/write.ts";
import type { TypedRate } from "./rates.ts";
import { isRate } from "./ratio.ts";

/** The user's rates, oldest first. */
export function loadTypedRates(db: Database): Promise<TypedRate[]> {
  return db.select().from(typedRates).orderBy(typedRates.date, typedRates.base, typedRates.quote);
}

/** Stores a rate, in place of any that the pair had on that day in either direction. */
export async function setTypedRate(db: Database, { base, quote, date, rate }: TypedRate): Promise<TypedRate> {
  if (base === quote) throw userError("bad_rate.same_currency", { currency: base });
  if (!isRate(rate)) throw userError("bad_rate.figure", { rate });
  const stored = { base, quote, date, rate: rate.startsWith(".") ? `0${rate}` : rate };
  return writeLedger(db, async () => ({
    statements: [db.delete(typedRates).where(ofPair(base, quote, date)), db.insert(typedRates).values(stored)],
    result: stored,
  }));
}

/** Removes a pair's rate of one day, or with no day its only rate, and gives what it removed. */
export function removeTypedRate(db: Database, base: Currency, quote: Currency, date?: IsoDate): Promise<TypedRate> {
  const wanted = ofPair(base, quote, date);
  return writeLedger(db, async () => {
    const found = await db.select().from(typedRates).where(wanted);
    const [only] = found;
    if (!only) throw userError(date ? "unknown_rate.day" : "unknown_rate.pair", { base, quote, date: date ?? "" });
    if (found.length > 1) throw userError("ambiguous_rate.pair", { count: found.length, base, quote, date: only.date });
    return { statements: [db.delete(typedRates).where(wanted)], result: only };
  });
}

function ofPair(one: Currency, other: Currency, date: IsoDate | undefined) {
  const quoted = (base: Currency, quote: Currency) => and(eq(typedRates.base, base), eq(typedRates.quote, quote));
  return and(or(quoted(one, other), quoted(other, one)), date ? eq(typedRates.date, date) : undefined);
}
