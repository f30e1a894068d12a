/** What the tools on loans and net worth can warn of. */
export const WEALTH_WARNINGS = {
  no_loans:
    "No loan is recorded. Add one with `coach loans add ID --kind mortgage principal=200000 rate.nominal=3.1 start_date=2024-03-05 term_months=240`.",
  no_mortgage: "No running mortgage is recorded. To check another kind of loan, name it with the liability argument.",
  no_debts:
    "No debt is known. Record a loan with `coach loans add`, or import a card with `coach import FILE --type credit`.",
  no_wealth:
    "Nothing with a known value is recorded. Import statements with `coach import FILE`, and add the rest with `coach memory new asset ID --kind real_estate value=300000 as_of=2026-01-31` and `coach loans add`.",
  loan_fields_missing: "A missing field is never guessed. Record it with `coach loans edit ID FIELD=VALUE`.",
  loan_account_unknown: "This file's `account` names no loan or card account of its own, so it is not linked.",
  loan_may_count_twice:
    "This loan account is like no recorded loan, so it counts as a debt of its own. If it is one of them, say so with `coach loans edit ID account=NAME`.",
  loan_link_inferred:
    "This account was inferred to be a recorded loan, and counts once. Confirm it with `coach loans edit ID account=NAME`.",
  loan_estimate:
    "These are estimates from the schedule and your own quotes, not offers. Costs are paid in cash, and a cost that is missing is left out of the net saving.",
  no_penalty_rule:
    "There is no early repayment rule here for this country, kind of loan and contract date. Record the contract's with `coach loans edit ID early_repayment_penalty=2%`.",
  penalty_rule_old: "The early repayment rule was last checked for an earlier year, and may have changed.",
  old_market_rate: "The market rate is more than 30 days old. Ask for a new quote.",
  payoff_estimate:
    "This is an estimate at today's rates, with no new spending on cards. Early repayment penalties and insurance are left out.",
  payoff_left_out:
    "Some debts are left out of the plans. Give a card's rate with card_rate_pct or cards, and a loan's fields with `coach loans edit`.",
  payoff_no_minimum:
    "A card with no minimum_payment is taken to pay only its interest until its turn comes. Give it in cards to see what the plans save.",
  net_worth_partial:
    "Some values are unknown and are not counted. Record them with `coach account set`, `coach memory set` or `coach loans edit`.",
  net_worth_converted: "Other currencies were converted at the rate of the day shown.",
  history_rebuilt:
    "Rebuilt months are estimates from transactions, schedules and dated values. Where an item first counts the total jumps, so read like_for_like_change instead.",
};
