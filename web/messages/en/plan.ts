/** Messages about the pages of `pages/plan`. */
export const plan = {} as const;
