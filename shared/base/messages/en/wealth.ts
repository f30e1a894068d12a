/** Messages about loans and net worth. */
export const wealth = {
  "bad_amount.more_than_owed": "Only {owed, money} was owed before that day. Lower the amount.",
  "unknown_liability.loan": "There is no such loan.<cli> The memory has: {known}. See `coach loans add`.</cli><app> Reload the page.</app>",
} as const;
