/** Messages about the pages of `pages/wealth`, the region and exchange rates, the charts, and the notes on a result. */
export const wealth = {
  "wealth.notes.label": "What these figures rest on",
  "wealth.notes.folded": "{count, plural, one {# note} other {# notes}} on these figures",
  "wealth.notes.add_files": "Add files",
  "wealth.notes.set_up_accounts": "Set up accounts",
  "wealth.notes.confirm": "Confirm",
  "wealth.notes.add_members": "Add members",
  "wealth.rates.title": "Exchange rates",
} as const;
