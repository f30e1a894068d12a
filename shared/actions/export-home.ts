import { getTableColumns } from "drizzle-orm";
import { type ExportOptions, exportChunks } from "../analysis/export/export.ts";
import { userError } from "../base/errors/user-error.ts";
import { alerts } from "../home/database/alert-tables.ts";
import { bankLinks } from "../home/database/bank-tables.ts";
import { llmUsage } from "../home/database/coach-tables.ts";
import { netWorthSnapshots } from "../home/database/wealth-tables.ts";
import { listImports } from "../ledger/importing/history.ts";
import { loadTypedRates } from "../ledger/rates/typed-rates.ts";
import { listInsights, restoreInsight } from "../tools/insights/insights.ts";
import type { Services } from "../view/household/load.ts";
import type { HouseholdView } from "../view/household/view.ts";

/** The household's export in chunks, and the view that it was made from. */
export async function exportHome(services: Services, options: ExportOptions) {
  if (options.decimalComma && options.format !== "csv") throw userError("bad_option.decimal_comma");
  if (options.openingBalances && options.format !== "hledger") throw userError("bad_option.opening_balances");
  const [view, rates] = await Promise.all([services.view(), loadTypedRates(services.db)]);
  const records = options.format === "json" ? await recordsBeside(services, view) : {};
  return { view, chunks: exportChunks(view, rates, { ...options, records }) };
}

/** What a home keeps that its view does not hold, by its key in the JSON export. */
async function recordsBeside(services: Services, view: HouseholdView) {
  const { db } = services;
  const { provider, label, createdAt, consentUntil, lastSyncAt } = bankLinks;
  // `said` is an alert's title and detail once more, in the app's own packed form.
  const { said: _, ...alertColumns } = getTableColumns(alerts);
  return {
    imports: await listImports(db),
    bankLinks: await db.select({ provider, label, createdAt, consentUntil, lastSyncAt }).from(bankLinks),
    alerts: await db.select(alertColumns).from(alerts).orderBy(alerts.raisedOn),
    netWorthSnapshots: await db.select().from(netWorthSnapshots).orderBy(netWorthSnapshots.date),
    insights: await insightsOf(services, view),
    modelUsage: await db.select().from(llmUsage),
  };
}

async function insightsOf(services: Services, view: HouseholdView) {
  const stored = await listInsights(services, view.today);
  // A faulty household.yaml leaves the names unknown, and must not keep the rest from being exported.
  if (stored.length === 0 || view.memory.household === null) return stored;
  // The finder of private text is slow to load, and most exports hold no insight.
  const { shieldOf } = await import("../tools/shield.ts");
  const { restore } = (await shieldOf(services.db, view)).redactor;
  return stored.map((insight) => restoreInsight(insight, restore));
}
