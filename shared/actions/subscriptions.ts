export const subscriptionActions = {};
