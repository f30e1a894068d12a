import { ALERT_SEVERITIES, type AlertKind, type AlertSeverity } from "../../home/database/alert-kinds.ts";

/** The name of each kind. These may go to a channel, so none says whose or which. */
export const KIND_LABELS: Record<AlertKind, string> = {
  low_balance: "Low balance",
  missed_salary: "Missed salary",
  loan_alert: "Loan payment",
  rent_missing: "Missing rent",
  decision_contradicted: "Charged despite a decision",
  consent: "Bank consent",
  sync_failing: "Bank link failing",
  unusual_charge: "Unusual charge",
  budget: "Budget",
  contract_notice: "Notice deadline",
  price_increase: "Price increase",
  loa_end: "End of a lease",
  scheme_end: "End of a letting commitment",
  scheme_check: "Letting limit",
  stale_data: "Statements needed",
  unused_subscription: "Unused subscription",
  kid_budget: "Children's spending",
};

/** The kinds that no channel is ever told of, not even by a count. */
export const IN_APP_ONLY: readonly AlertKind[] = ["kid_budget"];

/** 0 for low to 2 for high. */
export function rankOf(severity: AlertSeverity): number {
  return ALERT_SEVERITIES.indexOf(severity);
}
