/** Messages about the pages of `pages/welcome`. */
export const welcome = {} as const;
