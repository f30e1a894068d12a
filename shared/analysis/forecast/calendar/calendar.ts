import { compareText } from "../../../base/collections/group.ts";
import type { Period } from "../../../base/dates/periods.ts";
import { fingerprint } from "../../../base/text/fingerprint.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Scope } from "../../scope/scope.ts";
import { contractEvents } from "./contracts.ts";
import type { CalendarEvent, EventSource } from "./event.ts";
import { goalDates, lettingCommitments, liabilityEnds, staleAssets } from "./milestones.ts";
import { paymentEvents } from "./payments.ts";
import { consentExpiries, decisionReminders, freeExits, usageReminders } from "./reminders.ts";

// A day's events are listed in this order.
const SOURCES: EventSource[] = [
  // What needs doing.
  contractEvents,
  freeExits,
  liabilityEnds,
  lettingCommitments,
  goalDates,
  consentExpiries,
  staleAssets,
  usageReminders,
  decisionReminders,
  // What moves money.
  paymentEvents,
];

/** The events of a period that starts today, in order of date, after the payments that are still awaited. */
export function calendarOf(view: HouseholdView, scope: Scope, period: Period): CalendarEvent[] {
  return SOURCES.flatMap((source) => source(view, scope, period))
    .filter(({ date, money, overdue }) => date <= period.to && (date >= period.from || money || overdue))
    .sort((a, b) => compareText(a.date, b.date));
}

/** An event's id in an iCalendar file. It is the same in every export, so that a calendar app updates the event. */
export function uidOf({ kind, key }: CalendarEvent): string {
  return `${fingerprint(`${kind} ${key}`, 24)}@household-coach`;
}
