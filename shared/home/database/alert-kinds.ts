/** What an alert can be about. Apart from its table, so that the settings need not load the driver. */
export const ALERT_KINDS = [
  "low_balance",
  "missed_salary",
  "loan_alert",
  "rent_missing",
  "decision_contradicted",
  "consent",
  "sync_failing",
  "unusual_charge",
  "budget",
  "contract_notice",
  "price_increase",
  "loa_end",
  "scheme_end",
  "scheme_check",
  "stale_data",
  "unused_subscription",
  "kid_budget",
] as const;

export type AlertKind = (typeof ALERT_KINDS)[number];

export const ALERT_SEVERITIES = ["low", "medium", "high"] as const;

export type AlertSeverity = (typeof ALERT_SEVERITIES)[number];
