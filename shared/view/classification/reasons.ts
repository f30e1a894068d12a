/** Every reason for a category. The sentences are fixed, so they cannot carry a name. */
export const REASONS = {
  split: "You split it; this is the category of its largest part.",
  own_decision: "You chose its category.",
  annotation: "An annotation in the memory matches it.",

  by_hand: "You linked it to its other leg.",
  account_number: "The same amount moved on another of your accounts, and one row gives the other account's number.",
  shared_reference: "The same amount moved on another of your accounts, under the same reference.",
  account_name: "The same amount moved on another of your accounts, and one row gives the other account's name.",
  holder_name: "The same amount moved on another of your accounts, and one row names the other account's holder.",
  card_payment: "It is a card payment that shows on both accounts.",
  card_credit: "The same amount arrived on one of your cards, and is no refund of a purchase there.",
  loan_payment: "It is a loan payment that shows on both accounts.",
  cash_movement: "It is cash that moved between the bank and your cash account.",
  own_wording: "The same amount moved on another of your accounts, and it is worded as a move between them.",
  like_linked: "The same amount moved on another of your accounts, and you linked a pair that is worded like these.",
  recurring: "The same amount moved on another of your accounts, as it regularly does with these two texts.",
  usual_accounts: "The same amount moved on another of your accounts, with which this one regularly trades money.",
  savings_move: "The same amount moved on another of your accounts, and one of the two is for saving.",
  wallet_move: "The same amount moved between your bank and your payment app.",
  same_words: "The same amount moved on another of your accounts, with the same name or note.",
  less_fee: "The same amount, less a small fee, moved on another of your accounts. The fee is spending.",
  exchange: "It is money changed between two of your accounts in different currencies.",
  funding: "It pays for a purchase in your payment app, and that purchase is the spending.",
  settlement: "It is the sum of a card's purchases over a cycle, and those are the spending.",
  reversal: "The same amount came back on this account within days, so the two cancel out.",
  instalment: "It pays one of your loans, which counts as spending here and not again on the loan account.",

  same_merchant: "You corrected another row of this merchant.",
  near_spelling: "You corrected a row of a merchant with almost the same spelling.",

  names_own_account: "It names another of your accounts, though the other leg is not in the ledger.",
  usual_route: "It is worded like transfers with another of your accounts, whose statements do not show this one.",
  to_yourself: "The other party is one of the household, so the money stays in it.",
  card_loaded: "It pays a card whose purchases are in the ledger, and they are the spending.",
  card_not_loaded: "It pays a card whose purchases are not in the ledger, so the payment stands for them.",
  payment_on_card: "It is a payment arriving on a card, which is never income.",
  credit_on_card: "It is a credit on a card, which lowers spending and is never income.",
  on_loan_account: "It is on a loan account; the instalments are counted where they are paid from.",
  rental_instalment: "It is a loan instalment on an account kept for a rental property.",

  security: "It buys or sells a security, which is neither spending nor income.",
  dividend: "It is a payout on a security.",

  regular_pay: "It comes from the same payer at regular intervals, as pay and benefits do.",
  savings_interest: "It is a small credit on a savings account at the turn of a month, as interest is.",
  regular_rent: "It is the largest sum that goes to one person every month, and nothing else pays for housing.",

  refund: "It is money back from a merchant, so it follows the purchase.",
  lone_refund: "It is worded as a refund, and the purchase is not in the ledger.",

  operation: "The bank's wording shows the kind of operation.",
  brand: "The merchant is in the dictionary of brands.",
  merchant_code: "The bank gave a merchant category code.",
  bank_category: "The bank gave a category of its own.",
  trade_word: "A word in the text shows the trade.",

  model_label: "It is model-labelled, from the name of the merchant alone.",
};

export type Reason = keyof typeof REASONS;
