/** Messages about loans, net worth and the commands on exchange rates. */
export const wealth = {
  "bad_amount.more_than_owed": "Only {owed, money} was owed before that day. Check the amount and the date.",
  "unknown_liability.loan": "There is no such loan.<cli> The memory has: {known}. See `coach loans add`.</cli><app> Reload the page.</app>",
  "bad_arguments.prepay_date_past": "<cli>prepay_date is past. Record a repayment that was made with `coach loans prepaid`.</cli><app>That day is past. Record a repayment that was made under Terms.</app>",
  "bad_arguments.refinance_lease": "A lease owes no capital, so there is nothing to refinance.<cli> See loans_overview.</cli>",
  "bad_arguments.payoff_cards": "<cli>cards takes only open cards, and loan accounts that have no liability file.</cli><app>One of these cards is no longer open. Reload the page.</app>",
  "not_enough_data.lease_schedule": '"{id}" has no schedule: a lease owes no capital.',
  "not_enough_data.loan_schedule": '"{id}" has no schedule<cli>: record {fields} with `coach loans edit`</cli>.',
  "loan.see_file": "See {file}.",
  "no_file.ecb_rates": "There is no file at {path}. Check its name.",
  "bad_file.ecb_rates_too_large": "{path} is too large to be one of the ECB's files.",
  "no_rate.conversion": "No rate converts this amount from {from} to {to} on {date, day}.<cli> Run coach rates fetch, or coach rates set {from} {to} RATE --on {date}.</cli>",
} as const;
