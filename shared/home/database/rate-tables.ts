import { primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

// A rate is decimal text, so that it stays exact.

/** The European Central Bank's reference rates: one euro is `rate` units of `currency`. */
export const ecbRates = sqliteTable(
  "ecb_rates",
  { currency: text().notNull(), date: text().notNull(), rate: text().notNull() },
  (table) => [primaryKey({ columns: [table.currency, table.date] })],
);

/** The user's own rates: one unit of `base` is `rate` units of `quote`. */
export const typedRates = sqliteTable(
  "typed_rates",
  { base: text().notNull(), quote: text().notNull(), date: text().notNull(), rate: text().notNull() },
  (table) => [primaryKey({ columns: [table.base, table.quote, table.date] })],
);
