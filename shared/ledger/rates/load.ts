import { addDays, type IsoDate } from "../../base/dates/dates.ts";
import { spanOf } from "../../base/dates/periods.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { Database } from "../../home/database/database.ts";
import { loadEcbRates } from "./ecb-rates.ts";
import { MAX_AGE_DAYS, NO_RATES, type Rates } from "./rates.ts";
import { loadTypedRates } from "./typed-rates.ts";

/**
 * The rates that some dated amounts need in order to reach a currency. The ECB's history is far larger than most
 * ledgers, so only their currencies and years are read, and nothing at all if none of them is foreign.
 */
export async function loadRatesFor(
  db: Database,
  amounts: readonly { currency: Currency; date: IsoDate }[],
  target: Currency | null,
): Promise<Rates> {
  if (target === null) return NO_RATES;
  const foreign = amounts.filter(({ currency }) => currency !== target);
  const span = spanOf(foreign.map(({ date }) => date));
  if (!span) return NO_RATES;
  const currencies = new Set(foreign.map(({ currency }) => currency)).add(target);
  const since = addDays(span.from, -MAX_AGE_DAYS.ecb);
  const [ecb, typed] = await Promise.all([loadEcbRates(db, [...currencies], since), loadTypedRates(db)]);
  return { ecb, typed };
}
