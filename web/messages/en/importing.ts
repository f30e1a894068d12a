/** Messages about the pages of `pages/importing`. */
export const importing = {} as const;
