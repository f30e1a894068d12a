/** Messages about accounts, transactions, categories and doubts. */
export const transactions = {} as const;
