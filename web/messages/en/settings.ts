/** Messages about the pages of `pages/settings`. */
export const settings = {} as const;
