export const wealthActions = {};
