/** What each answer says. The words are fixed, so they cannot carry a name. */
export const ANSWERS = {
  yes: "Yes",
  no: "No",
  income: "Income",
  refund: "A refund",
  repaid: "A gift or money paid back",
  own: "Our own money",
  spent: "It is spent",
  invested: "It is invested",
  imported_card: "Yes, an imported card",
  other_card: "No, another card",
};

export type Answer = keyof typeof ANSWERS;
