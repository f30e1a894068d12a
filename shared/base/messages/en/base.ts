/** Messages about dates, amounts, storage and the checks of arguments. */
export const base = {
  verbatim: "{text}",
  sentences: "{all, sentences}",
  "check.positive": "Give more than zero",
  "bad_amount.unreadable": '"{text}" is not an amount in {currency}. Write it like {example}.',
  "bad_date.unreadable": '<cli>{what}</cli><app>The day</app> is "{text}", which is not a date. Write it as YYYY-MM-DD.',
  "bad_date.after_today": "<cli>{what}</cli><app>The day</app> is {date, day}, which is in the future. Use {today, day} or an earlier day.",
  "unknown_currency.typed": '"{text}" is not a currency. Use a three-letter code such as EUR or USD.',
  "unknown_route.action": "There is no such action. Reload the page.",
  "bad_arguments.field": "<cli>{name}</cli><app>{label}</app>: {fault}.",
  "bad_arguments.of_action": "<cli>{name}</cli><app>{label}</app>: {fault}",
  "bad_arguments.whole": "{fault}.",
  "in_demo.own_home": "This belongs to your own household. Leave the demo first.",
  "disk_full.write": "The disk is full, or takes no more writes. Nothing that was stored is lost. Free some space, then try again.",
  "needs_terminal.command": "{command} runs only at a terminal, with no pipe or redirection. Nothing was changed.",
  "not_confirmed.typed": "Not confirmed. Nothing was changed.",
} as const;
