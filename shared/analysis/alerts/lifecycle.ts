import { compareText } from "../../base/collections/group.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import { pack } from "../../base/messages/json.ts";
import { fingerprint } from "../../base/text/fingerprint.ts";
import { localeOf } from "../../base/text/locale.ts";
import { ALERT_KINDS } from "../../home/database/alert-kinds.ts";
import type { alerts } from "../../home/database/alert-tables.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { rankOf } from "./kinds.ts";
import type { Signal } from "./signal.ts";

export type Alert = typeof alerts.$inferSelect;

/** An alert that comes back within this many days of resolving is the same one. */
const SAME_WITHIN_DAYS = 7;

/** The id of a signal's alert: a hash of its kind and its key. */
export function idOf({ kind, key }: Signal): string {
  return `alr_${fingerprint(`${kind} ${key}`, 10)}`;
}

/** The alert to store for a signal, given the one that was stored for it before. */
export function withSignal(earlier: Alert | undefined, signal: Signal, { today, settings }: HouseholdView): Alert {
  const { kind, severity, title, detail, link, amount } = signal;
  const [amountMinor, currency] = amount ?? [null, null];
  const locale = localeOf(settings.country ?? "GB");
  const words = { title: title.words(locale), detail: detail.words(locale), said: pack({ title, detail }) };
  const current = { id: idOf(signal), kind, severity, ...words, link, amountMinor, currency, resolvedOn: null };
  const isSame = earlier && daysBetween(earlier.resolvedOn ?? today, today) <= SAME_WITHIN_DAYS;
  // A mute or a snooze still holds if the alert resolves and is raised again.
  const isSilenced = earlier?.state === "suppressed" || (earlier?.snoozedUntil ?? today) > today;
  const hasRisen = !isSame || rankOf(severity) > rankOf(earlier.peak);
  const startsOver = !isSilenced && (hasRisen || earlier?.state === "snoozed");
  return {
    ...current,
    peak: hasRisen ? severity : earlier.peak,
    raisedOn: isSame ? earlier.raisedOn : today,
    state: earlier && !startsOver ? earlier.state : "new",
    snoozedUntil: earlier && !startsOver ? earlier.snoozedUntil : null,
  };
}

/** Whether an alert still asks for attention. */
export function isOpen({ state, resolvedOn }: Alert): boolean {
  return resolvedOn === null && (state === "new" || state === "sent");
}

/** Orders by severity, then by how pressing the kind is, then newest and largest first. */
export function gravestFirst(a: Alert, b: Alert): number {
  return (
    rankOf(b.severity) - rankOf(a.severity) ||
    ALERT_KINDS.indexOf(a.kind) - ALERT_KINDS.indexOf(b.kind) ||
    compareText(b.raisedOn, a.raisedOn) ||
    (b.amountMinor ?? 0) - (a.amountMinor ?? 0) ||
    compareText(a.id, b.id)
  );
}
