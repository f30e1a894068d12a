/** Messages about the pages of `pages/subscriptions`. */
export const subscriptions = {} as const;
