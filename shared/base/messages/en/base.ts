/** Messages about dates, amounts, storage and the checks of arguments. */
export const base = {
  verbatim: "{text}",
  "check.positive": "Give more than zero",
  "bad_amount.unreadable": '"{text}" is not an amount in {currency}. Write it like {example}.',
  "unknown_route.action": "There is no such action. Reload the page.",
  "bad_arguments.field": "<cli>{name}</cli><app>{label}</app>: {fault}.",
  "bad_arguments.whole": "{fault}.",
  "in_demo.own_home": "This belongs to your own household. Leave the demo first.",
} as const;
