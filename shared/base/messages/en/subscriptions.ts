/** Messages about recurring payments, subscriptions and cancelling. */
export const subscriptions = {} as const;
