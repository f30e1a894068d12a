/** Messages about the pages of `pages/wealth`. */
export const wealth = {} as const;
