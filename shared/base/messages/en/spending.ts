/** Messages about totals, reviews and anomalies. */
export const spending = {
  "bad_arguments.totals_too_long": "That period is too long to compare. Give one of a hundred years at most.",
  "bad_arguments.totals_comparison": "Give <cli>either compare, or both compare_from and compare_to, in that order</cli><app>one period to compare with</app>.",
  "bad_arguments.totals_sort": "Sorting by increase or decrease needs a comparison.<cli> Give compare as well.</cli>",
  "bad_arguments.review_month": "{month, month} has not begun. Give {latest, month} or an earlier month.",
  "bad_arguments.review_year": "{year} has not begun. Give an earlier year.",
  "unknown_anomaly.id": 'There is no anomaly "{id}".<cli> `coach anomalies --include-dismissed` shows their ids.</cli><app> Reload the page.</app>',
  "anomaly.category_spike": "{category, category} came to {amount, money} in {month, month}, against {isUsual, select, true {{usual, money}} other {nothing}} in a typical month.",
  "anomaly.duplicate_charge": "{merchant, merchant} charged {amount, money} {count, plural, =2 {twice} other {# times}} within three days.",
  "anomaly.new_merchant": "{amount, money} went to {merchant, merchant}, a new merchant.",
  "anomaly.large_transaction": "{amount, money} went to {merchant, merchant}; a typical payment in {category, category} is {usual, money}.",
  "anomaly.large_for_merchant": "{amount, money} went to {merchant, merchant}, where a typical payment is {usual, money}.",
  "anomaly.rapid_repeat": "{merchant, merchant} charged {count, number} times in two days, {amount, money} in all.",
} as const;
