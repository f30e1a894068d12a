/** Messages about the pages of `pages/household`. */
export const household = {} as const;
