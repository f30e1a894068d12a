// Every sentence that a result can hold, besides those of the rules. They are fixed, so they cannot carry a name.

export const VERDICTS = {
  now: "It can be cancelled now.",
  now_with_fee: "It can be cancelled now, but leaving may cost something.",
  unless_committed: "It can be cancelled now, unless a minimum term is still running. None is recorded.",
  later: "It binds until the earliest end. Notice for that day can be sent ahead.",
  not_yet: "It cannot be cancelled yet. Wait for the day from which notice can be given.",
  later_or_sooner: "It can end on the earliest end shown, and a missing fact may allow it sooner.",
  renewed: "The notice deadline has passed, so it renews. Record the renewal after that to see when it can end.",
  lapses: "It ends by itself at expiry, and needs no notice.",
  employer_plan: "A plan that the employer makes compulsory cannot be cancelled by the employee. Ask the employer.",
  unknown: "The missing facts decide whether it can be cancelled now.",
  unknown_country: "The rules depend on the country. Record it with `coach memory set household.yaml country CODE`.",
  unknown_kind: "It is not known to be a subscription, a policy or a supply. Loans, rent and tax are not covered here.",
  unsupported_country: "There are no cancellation rules for this country. The contract's own terms say how to leave.",
  unsupported_kind:
    "There is no cancellation rule for this kind of contract in this country. Its own terms say how to leave.",
  unsupported_year: "The cancellation rules do not cover this year. The contract's own terms say how to leave.",
};

export type Verdict = keyof typeof VERDICTS;

export const METHODS = {
  written: "Give notice in writing, by letter, email or the provider's own form, and keep proof of the date.",
  registered: "Send a registered letter, or use another way that the contract allows, and keep the receipt.",
  online: "Cancel in the account's settings or in writing, and keep the confirmation.",
  new_insurer:
    "Where the cover is compulsory, as for a car or a tenant's home, the new insurer gives notice. Otherwise write to the insurer.",
  new_supplier: "Sign with the new supplier, who ends the old contract. To stop the supply, write to the current one.",
  new_operator: "To keep the number, let the new operator end the contract. Otherwise give notice in writing.",
  lender: "Send the lender the new policy first. Once it agrees, send its answer to the insurer by registered letter.",
  none: "Do nothing, but have new cover in place by then.",
};

/** What each fact is, for when it is missing. The keys are the tool's arguments. */
export const FACTS = {
  kind: "What kind of contract it is.",
  start_date: "The day on which the contract was made, or last signed again.",
  renewal: "The day on which it next renews or expires.",
  commitment_end: "The day on which the minimum term or fixed price ends. If there is none, give the start date.",
  notice_period_days: "The notice that the contract asks for, in days.",
  monthly_amount: "The price.",
  exit_fee: "What the contract charges for leaving, or 0.",
  subsidised_device: "Whether a phone or another device came with it at a reduced price.",
  sold_at_distance: "Whether it was made online, by phone or at the door.",
  employer_plan: "Whether an employer makes this plan compulsory, in which case it cannot be cancelled.",
  reminder_sent: "The day on which the provider sent its last renewal reminder, or never.",
};

export type Fact = keyof typeof FACTS;

export const NOTES = {
  start_inferred: "The start date is that of the first payment seen. The contract may be older.",
  renewal_inferred: "The renewal date is worked out from an earlier date or from the payments. Check it.",
  country_inferred: "The country is assumed. Confirm it with `coach memory set household.yaml country CODE`.",
  term_capped: "The recorded commitment is longer than the law allows, so the legal limit is used.",
  term_outlived: "It is older than the longest term allowed. A new offer or device may have started another.",
  fee_estimate: "The fee is an estimate of the most that may be charged. A month that is begun counts in full.",
  own_fee_apart: "The recorded exit fee is not counted. The contract says whether it is due, or buys an earlier end.",
  unconfirmed: "This rule could not be confirmed in its source. Check it before you rely on it.",
  not_rechecked: "The rules were last checked in an earlier year, and the law may have changed since.",
  payments_ended: "Its payments have stopped, so it may have ended already.",
};

export type Note = keyof typeof NOTES;

export const GUIDANCE = {
  caveat:
    "General information, not legal advice. Dates suppose that notice arrives on the first day possible, so allow for the post.",
  nothing_recorded:
    "No contract is known yet. Import statements with `coach import FILE`, record one with `coach memory new contract ID --kind KIND start_date=DATE`, or give a kind and its dates.",
};
