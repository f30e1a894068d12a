/** Messages about the pages of `pages/alerts`. */
export const alerts = {} as const;
