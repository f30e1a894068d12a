import { inArray } from "drizzle-orm";
import { addDays } from "../../base/dates/dates.ts";
import { UserError } from "../../base/errors/user-error.ts";
import type { AlertKind } from "../../home/database/alert-kinds.ts";
import { alerts } from "../../home/database/alert-tables.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { loadSettings } from "../../ledger/settings/load-settings.ts";

const STATE_AFTER = { ack: "acked", snooze: "snoozed", mute: "suppressed", reopen: "new" } as const;

export const DECISIONS = ["ack", "snooze", "mute", "reopen"] as const;
export const SNOOZE_DAYS = { usual: 7, most: 366 };

/** Acknowledges, snoozes, mutes or reopens some alerts: all of them, or none if one is unknown. */
export async function decideAlerts(
  ports: Ports,
  ids: string[],
  decision: (typeof DECISIONS)[number],
  days = SNOOZE_DAYS.usual,
) {
  const { db } = ports;
  if (!Number.isInteger(days) || days < 1 || days > SNOOZE_DAYS.most)
    throw new UserError("bad_arguments", `Snooze for a whole number of days, from 1 to ${SNOOZE_DAYS.most}.`);
  const known = await db.select({ id: alerts.id }).from(alerts).where(inArray(alerts.id, ids));
  const unknown = ids.find((id) => !known.some((alert) => alert.id === id));
  if (unknown !== undefined)
    throw new UserError("unknown_alert", `There is no alert "${unknown}". \`coach alerts --all\` shows their ids.`);
  const snoozedUntil = decision === "snooze" ? addDays((await loadSettings(ports)).today, days) : null;
  const change = { state: STATE_AFTER[decision], snoozedUntil };
  await db.update(alerts).set(change).where(inArray(alerts.id, ids));
  return { ids, ...change };
}

/** Stops every alert of a kind from being raised, or lets them be raised again. */
export async function setKindMuted({ sidecar }: Ports, kind: AlertKind, isMuted: boolean): Promise<void> {
  const others = (await sidecar.readHome()).config.alerts.muted_kinds.filter((each) => each !== kind);
  await sidecar.writeSetting("alerts.muted_kinds", JSON.stringify(isMuted ? [...others, kind] : others));
}
