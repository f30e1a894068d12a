import type { AlertKind } from "../../home/database/alert-kinds.ts";
import type { SignalSource } from "./signal.ts";
import { bankSignals } from "./signals/banks.ts";
import { budgetSignals } from "./signals/budgets.ts";
import { cashSignals } from "./signals/cash.ts";
import { priceIncreases, unusualCharges } from "./signals/charges.ts";
import { kidSignals } from "./signals/kids.ts";
import { leaseSignals, loanSignals } from "./signals/loans.ts";
import { missingRents, schemeSignals } from "./signals/rental.ts";
import { missedSalaries } from "./signals/salary.ts";
import { contradictions, noticeDeadlines, unusedSubscriptions } from "./signals/subscriptions.ts";

/**
 * Each source of signals, with the kinds of alert that it raises. If it fails, those kinds are reported as unchecked.
 */
export const SOURCES: readonly [SignalSource, ...AlertKind[]][] = [
  [cashSignals, "low_balance", "stale_data"],
  [missedSalaries, "missed_salary"],
  [bankSignals, "consent", "sync_failing"],
  [unusualCharges, "unusual_charge"],
  [priceIncreases, "price_increase"],
  [budgetSignals, "budget"],
  [loanSignals, "loan_alert"],
  [leaseSignals, "loa_end"],
  [missingRents, "rent_missing"],
  [schemeSignals, "scheme_end", "scheme_check"],
  [unusedSubscriptions, "unused_subscription"],
  [noticeDeadlines, "contract_notice"],
  [contradictions, "decision_contradicted"],
  [kidSignals, "kid_budget"],
];
