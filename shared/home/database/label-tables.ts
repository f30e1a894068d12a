import { real, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** What a model said of a business's name, when `coach classify --send` asked. */
export const merchantLabels = sqliteTable("merchant_labels", {
  merchantKey: text("merchant_key").primaryKey(),
  /** Null when the model could not tell. It is kept, so that the name is not sent again. */
  category: text(),
  confidence: real().notNull(),
  model: text().notNull(),
  labelledOn: text("labelled_on").notNull(),
});
