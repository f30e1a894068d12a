export const accessActions = {};
