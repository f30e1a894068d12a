import { daysBetween } from "../../../base/dates/dates.ts";
import type { Link } from "../../../ledger/banks/links.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Signal, SignalSource } from "../signal.ts";
import { wordingOf } from "../wording.ts";

const CONSENT_DAYS = { medium: 14, high: 3 };
const FAILURES = { medium: 3, high: 6 };
const PAGE = "/settings/banks";

/** Bank links whose consent is running out, or that keep failing. */
export const bankSignals: SignalSource = (view, links) =>
  links.filter(({ state }) => state !== "pending").flatMap((link) => [...consent(view, link), ...failing(view, link)]);

function consent(view: HouseholdView, link: Link): Signal[] {
  const { id, label, consentUntil } = link;
  const about = { kind: "consent", key: String(id), link: PAGE } as const;
  if (needsConsent(view, link)) {
    const detail = "Its consent has ended or was withdrawn. Nothing comes in from this bank until you renew it.";
    return [{ ...about, severity: "high", title: `${label} needs your consent again`, detail }];
  }
  if (!consentUntil) return [];
  const daysLeft = daysBetween(view.today, consentUntil);
  if (daysLeft > CONSENT_DAYS.medium) return [];
  return [
    {
      ...about,
      severity: daysLeft <= CONSENT_DAYS.high ? "high" : "medium",
      title: `Your consent at ${label} ends on ${wordingOf(view).day(consentUntil)}`,
      detail: "Renew it before then, so that transactions keep coming in.",
    },
  ];
}

function failing(view: HouseholdView, link: Link): Signal[] {
  const { id, label, failuresInARow, lastSyncAt } = link;
  // Without consent it cannot but fail, and the other alert already says what to do.
  if (failuresInARow < FAILURES.medium || needsConsent(view, link)) return [];
  const last = lastSyncAt
    ? `It last worked on ${wordingOf(view).day(lastSyncAt.slice(0, 10))}.`
    : "It has never worked.";
  return [
    {
      kind: "sync_failing",
      key: String(id),
      severity: failuresInARow >= FAILURES.high ? "high" : "medium",
      title: `The link to ${label} has failed ${failuresInARow} times in a row`,
      detail: last,
      link: PAGE,
    },
  ];
}

function needsConsent({ today }: HouseholdView, { state, consentUntil }: Link): boolean {
  return state === "needs_consent" || (consentUntil !== null && consentUntil < today);
}
