/** What stands in place of a receipt under a figure that no tool gave. */
export const GIVEN = {
  user: "Your own figure, not checked",
  earlier_answer: "Repeated from this conversation",
  suggestion: "The coach's suggestion, not from your data",
};
