import { alerts } from "../database/alert-tables.ts";
import { bankLinks } from "../database/bank-tables.ts";
import { llmUsage } from "../database/coach-tables.ts";
import { netWorthSnapshots } from "../database/wealth-tables.ts";
import { type ExportOptions, exportChunks } from "../export/export.ts";
import type { Services } from "../household/load.ts";
import type { HouseholdView } from "../household/view.ts";
import { listImports } from "../importing/history.ts";
import { listInsights, restoreInsight } from "../insights/insights.ts";
import { loadTypedRates } from "../rates/typed-rates.ts";

/** The household's export in chunks, and the view that it was made from. */
export async function exportHome(services: Services, options: ExportOptions) {
  const [view, rates] = await Promise.all([services.view(), loadTypedRates(services.db)]);
  const records = options.format === "json" ? await recordsBeside(services, view) : {};
  return { view, chunks: exportChunks(view, rates, { ...options, records }) };
}

/** What a home keeps that its view does not hold, by its key in the JSON export. */
async function recordsBeside(services: Services, view: HouseholdView) {
  const { db } = services;
  const { provider, label, createdAt, consentUntil, lastSyncAt } = bankLinks;
  return {
    imports: await listImports(db),
    bankLinks: await db.select({ provider, label, createdAt, consentUntil, lastSyncAt }).from(bankLinks),
    alerts: await db.select().from(alerts).orderBy(alerts.raisedOn),
    netWorthSnapshots: await db.select().from(netWorthSnapshots).orderBy(netWorthSnapshots.date),
    insights: await insightsOf(services, view),
    modelUsage: await db.select().from(llmUsage),
  };
}

async function insightsOf(services: Services, view: HouseholdView) {
  const stored = await listInsights(services, view.today);
  // A faulty household.yaml leaves the names unknown, and must not keep the rest from being exported.
  if (stored.length === 0 || view.memory.household === null) return stored;
  const { shieldOf } = await import("../tools/shield.ts");
  const { restore } = (await shieldOf(services.db, view)).redactor;
  return stored.map((insight) => restoreInsight(insight, restore));
}
