import { daysBetween } from "../../../base/dates/dates.ts";
import type { Link } from "../../../ledger/banks/links.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Signal, SignalSource } from "../signal.ts";
import { says } from "../signal.ts";

const CONSENT_DAYS = { medium: 14, high: 3 };
const FAILURES = { medium: 3, high: 6 };
const PAGE = "/settings/banks";

/** Bank links whose consent is running out, or that keep failing. */
export const bankSignals: SignalSource = (view, links) =>
  links.filter(({ state }) => state !== "pending").flatMap((link) => [...consent(view, link), ...failing(view, link)]);

function consent(view: HouseholdView, link: Link): Signal[] {
  const { id, label: bank, consentUntil: end } = link;
  const about = { kind: "consent", key: String(id), link: PAGE } as const;
  if (needsConsent(view, link)) return [{ ...about, severity: "high", ...says("consent_ended", { bank }) }];
  if (!end) return [];
  const daysLeft = daysBetween(view.today, end);
  if (daysLeft > CONSENT_DAYS.medium) return [];
  const severity = daysLeft <= CONSENT_DAYS.high ? "high" : "medium";
  return [{ ...about, severity, ...says("consent_ends", { bank, end }) }];
}

function failing(view: HouseholdView, link: Link): Signal[] {
  const { id, label: bank, failuresInARow: failures, lastSyncAt } = link;
  // Without consent every sync fails, and the consent alert already says what to do.
  if (failures < FAILURES.medium || needsConsent(view, link)) return [];
  const severity = failures >= FAILURES.high ? "high" : "medium";
  const facts = { bank, failures, worked: lastSyncAt !== null, last: (lastSyncAt ?? view.today).slice(0, 10) };
  return [{ kind: "sync_failing", key: String(id), severity, ...says("link_failing", facts), link: PAGE }];
}

function needsConsent({ today }: HouseholdView, { state, consentUntil }: Link): boolean {
  return state === "needs_consent" || (consentUntil !== null && consentUntil < today);
}
