export const accountActions = {};
