export const transactionActions = {};
