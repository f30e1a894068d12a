/** Messages about the pages of `pages/spending`. */
export const spending = {} as const;
