/** Messages about the pages of `pages/entry`. */
export const entry = {} as const;
