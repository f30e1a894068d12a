// Fixed sentences, so that none can carry a name.

export const VERDICTS = ["verified", "contradicted", "pending", "ambiguous", "not_applicable"] as const;

export type Verdict = (typeof VERDICTS)[number];

/** Why a decision has its verdict. */
export const VERDICT_REASONS = {
  no_longer_charged: "The next payment never came.",
  new_price: "The latest payment is at the new price.",
  still_charged: "Still charged more than 5 days after it was to end. Ask the provider to stop, and for a refund.",
  other_amount: "The latest payment is not at the agreed price. Ask the provider why.",
  awaiting_payment: "It is too early to tell: the next payment will show.",
  debit_pending: "A later debit is pending. It counts once the bank books it.",
  statements_missing: "The statements do not cover the next payment. Import them with `coach import FILE`.",
  no_payments_seen: "No recurring payment is linked to it. Import the paying account, or set merchant_match.",
  several_series: "Several series pay this contract. Record the decision on one of them, by its id.",
  kept: "Keeping it saves nothing.",
  not_confirmed: "It counts once the user confirms it with `coach subs confirm ID`.",
};

export type VerdictReason = keyof typeof VERDICT_REASONS;

/** What to record next, and how. */
export const NEXT_STEPS = {
  no_subscriptions:
    "No subscription is known. Import three months of statements with `coach import FILE`, or write a contract down with `coach memory new contract ID`.",
  draft_contracts: "Some have no contract file. `coach subs draft` proposes one for each, from its payments.",
  record_usage: "Only the household knows what it uses. Record it with `coach subs usage REF --frequency weekly`.",
  record_offer: "Record a price that you found with `coach subs offer`, to see what switching would save.",
  link_contract: "A contract matches no recurring payment, so it is in no total. Check its merchant_match.",
  categorize: "Some recurring payments have no category, so a subscription may be missing. Run `coach review`.",
  no_decisions:
    "No decision is recorded. After cancelling or changing a subscription, run `coach subs decide REF cancelled`.",
  confirm: "A proposed decision counts once the user runs `coach subs confirm ID`. Never run it for them.",
  accept: "Nothing has changed yet. The user accepts each proposal in the web app or at a terminal.",
  nothing_to_draft: "Every subscription that is being paid has a contract file.",
};

/** What an estimate is worth. */
export const CAVEATS = {
  audit: "The ranges are estimates from rules of thumb, not quotes. Each is a reason to review, not to cancel.",
  estimate: "An estimate: it assumes that both prices hold, and that the two offers cover the same.",
};
