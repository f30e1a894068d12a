/** Messages about the pages of `pages/home`. */
export const home = {} as const;
