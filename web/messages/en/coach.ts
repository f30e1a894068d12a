/** Messages about the pages of `pages/coach`. */
export const coach = {} as const;
