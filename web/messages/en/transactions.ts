/** Messages about the pages of `pages/transactions`. */
export const transactions = {} as const;
