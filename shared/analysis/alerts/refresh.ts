import { and, eq, lt, ne } from "drizzle-orm";
import { memoize, oncePer } from "../../base/collections/memoize.ts";
import { addDays } from "../../base/dates/dates.ts";
import type { Message } from "../../base/messages/message.ts";
import { message } from "../../base/messages/message.ts";
import type { AlertKind } from "../../home/database/alert-kinds.ts";
import { alerts } from "../../home/database/alert-tables.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { type Link, listLinks } from "../../ledger/banks/links.ts";
import type { Services } from "../../view/household/load.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { labelOfKind } from "./kinds.ts";
import { type Alert, gravestFirst, idOf, withSignal } from "./lifecycle.ts";
import type { Signal } from "./signal.ts";
import { SOURCES } from "./signals.ts";
import { faultIn } from "./wording.ts";

const KEPT_DAYS = 400;

/**
 * Brings the stored alerts in line with the household as it is now, and gives them all, gravest first. Every reader
 * goes through here, so an import shows at once. `problems` names the kinds that could not be checked.
 */
export async function refreshAlerts(services: Services): Promise<{ alerts: Alert[]; problems: Message[] }> {
  const { db } = services;
  const [view, links] = await Promise.all([services.view(), listLinks(services)]);
  const { signals, unchecked, problems } = signalsOf(view)(JSON.stringify(links));
  const stored = await db.select().from(alerts);
  const byId = new Map(stored.map((alert) => [alert.id, alert]));

  const changes = [...signals].flatMap(([id, signal]) => {
    const earlier = byId.get(id);
    return write(db, earlier, withSignal(earlier, signal, view));
  });
  for (const alert of stored) {
    const isGone = !alert.resolvedOn && !signals.has(alert.id) && !unchecked.has(alert.kind);
    if (isGone) changes.push(...write(db, alert, { ...alert, resolvedOn: view.today }));
  }
  if (changes.length === 0) return { alerts: stored.sort(gravestFirst), problems };
  const old = and(lt(alerts.resolvedOn, addDays(view.today, -KEPT_DAYS)), ne(alerts.state, "suppressed"));
  await db.batch([db.delete(alerts).where(old), ...changes]);
  return { alerts: (await db.select().from(alerts)).sort(gravestFirst), problems };
}

// Bank links are not in the view, so the cache is keyed by them too.
const signalsOf = oncePer((view: HouseholdView) => memoize((links: string) => gather(view, JSON.parse(links))));

function gather(view: HouseholdView, links: Link[]) {
  const [signals, unchecked, problems] = [new Map<string, Signal>(), new Set<AlertKind>(), [] as Message[]];
  const muted = view.config.alerts.muted_kinds;
  for (const [source, ...kinds] of SOURCES) {
    try {
      for (const signal of source(view, links)) if (!muted.includes(signal.kind)) signals.set(idOf(signal), signal);
    } catch (error) {
      // A source that fails must not silence the others, and its stored alerts must not count as resolved.
      for (const kind of kinds) unchecked.add(kind);
      problems.push(message("alerts.unchecked", { kinds: kinds.map(labelOfKind), fault: faultIn(error) }));
    }
  }
  return { signals, unchecked, problems };
}

// Only what changed is written, so that what the user decides at the same moment is not overwritten.
function write(db: Database, earlier: Alert | undefined, alert: Alert): SqlStatement[] {
  if (!earlier) return [db.insert(alerts).values(alert).onConflictDoNothing()];
  const changed = Object.entries(alert).filter(([field, value]) => earlier[field as keyof Alert] !== value);
  return changed.length > 0 ? [db.update(alerts).set(Object.fromEntries(changed)).where(eq(alerts.id, alert.id))] : [];
}
